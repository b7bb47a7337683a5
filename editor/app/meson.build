editor_sources += files('application.c', 'editor.c', 'icon-guard.c')
