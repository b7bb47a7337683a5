editor_sources += files('application.c', 'editor.c', 'icon-guard.c', 'other-files.c')
