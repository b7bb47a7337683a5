editor_sources += files('job-bar.c', 'job.c', 'kind-tools.c', 'result-widgets.c', 'toast.c', 'widgets.c')
