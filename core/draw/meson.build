draw_sources = files(
  'areas.c',
  'boxes.c',
  'evidence.c',
  'ground.c',
  'markers.c',
  'objects.c',
  'painter.c',
  'palette.c',
  'pen.c',
  'picture.c',
  'run.c',
  'shelter.c',
  'streaks.c',
  'strip.c',
  'tracks.c',
)

draw_lib = static_library('leeward-draw', draw_sources, dependencies: [verdict_dep, pangocairo_dep])
draw_dep = declare_dependency(link_with: draw_lib, dependencies: [verdict_dep, pangocairo_dep])
