editor_sources += files('job-bar.c', 'job.c', 'result-widgets.c', 'toast.c', 'widgets.c')
