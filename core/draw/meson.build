draw_sources = files(
  'areas.c',
  'boxes.c',
  'cost-chart.c',
  'difficulty-charts.c',
  'evidence.c',
  'ground.c',
  'legend.c',
  'markers.c',
  'objects.c',
  'painter.c',
  'palette.c',
  'pen.c',
  'picture.c',
  'players.c',
  'plot.c',
  'run.c',
  'shelter.c',
  'sinking.c',
  'streaks.c',
  'strip.c',
  'sweep-chart.c',
  'tags.c',
  'tracks.c',
)

png_dep = dependency('libpng', include_type: 'system')
draw_lib = static_library('leeward-draw', draw_sources, dependencies: [players_dep, pangocairo_dep, png_dep])
draw_dep = declare_dependency(link_with: draw_lib, dependencies: [players_dep, pangocairo_dep])
