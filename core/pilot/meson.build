pilot_sources = files(
  'blind.c',
  'flight.c',
  'guide.c',
  'helm.c',
  'human-course.c',
  'human-keys.c',
  'human-line.c',
  'human-timing.c',
  'human.c',
  'logbook.c',
  'manoeuvre.c',
  'path.c',
  'plan.c',
  'rig.c',
  'route.c',
  'smooth.c',
  'space.c',
  'tolls.c',
  'tow-moves.c',
  'tow-search.c',
  'tow.c',
  'tracks.c',
  'waiting.c',
  'work.c',
)

pilot_lib = static_library('leeward-pilot', pilot_sources, dependencies: [mission_dep])
pilot_dep = declare_dependency(link_with: pilot_lib, dependencies: [mission_dep])
