editor_sources += files('autosave.c', 'change-notice.c', 'draft-offers.c')
