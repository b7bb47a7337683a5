editor_sources += files(
  'flight-keys.c',
  'head-start.c',
  'hud.c',
  'last-flight.c',
  'playtest.c',
  'result-card.c',
  'session.c',
  'sounds.c',
)
editor_resources += gnome.compile_resources(
  'playtest-resources',
  'playtest.gresource.xml',
  c_name: 'lw_playtest',
  source_dir: sounds_dir,
  dependencies: sounds,
)
