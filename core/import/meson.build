import_sources = files(
  'box-puzzle.c',
  'grid.c',
  'import.c',
  'imported.c',
  'number-grid.c',
  'stage.c',
  'street-map.c',
  'tiled-map.c',
  'tiled-objects.c',
  'tiled-properties.c',
  'tiled-tiles.c',
  'tiled-tilesets.c',
  'xsb.c',
)

import_deps = [mission_dep, dependency('libzstd', include_type: 'system')]
import_lib = static_library('leeward-import', import_sources, dependencies: import_deps)
import_dep = declare_dependency(link_with: import_lib, dependencies: import_deps)
