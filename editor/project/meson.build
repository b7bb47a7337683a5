editor_sources += files('key-list.c', 'project-dialog.c', 'project-watch.c')
