editor_sources += files('attach.c', 'file-names.c', 'job-bar.c', 'job.c', 'studio.c', 'widgets.c')
