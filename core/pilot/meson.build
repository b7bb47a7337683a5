pilot_sources = files(
  'beam-moves.c',
  'beam.c',
  'blind.c',
  'crossing.c',
  'fastest.c',
  'field-cache.c',
  'flight.c',
  'guess.c',
  'helm.c',
  'human-blockades.c',
  'human-course.c',
  'human-gusts.c',
  'human-keys.c',
  'human-line.c',
  'human-pace.c',
  'human.c',
  'logbook.c',
  'manoeuvre.c',
  'measure.c',
  'order.c',
  'rescue-plan.c',
  'route.c',
  'shared-start.c',
  'tow-trial.c',
  'tow.c',
  'tracks.c',
  'waiting.c',
  'whole-flight.c',
)

pilot_deps = [mission_dep, plan_dep]
pilot_lib = static_library('leeward-pilot', pilot_sources, dependencies: pilot_deps)
pilot_dep = declare_dependency(link_with: pilot_lib, dependencies: pilot_deps)
