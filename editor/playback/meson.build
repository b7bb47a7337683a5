editor_sources += files(
  'event-lanes.c',
  'replays.c',
  'run-text.c',
  'start-strip.c',
  'timeline.c',
)
editor_resources += gnome.compile_resources(
  'playback-resources',
  'playback.gresource.xml',
  c_name: 'lw_playback',
)
