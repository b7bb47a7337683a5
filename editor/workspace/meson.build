editor_sources += files('file-names.c', 'live-verdict.c', 'playback.c', 'recording.c', 'workspace.c')
