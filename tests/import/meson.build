import_helpers = static_library('import-helpers', 'import-helpers.c', dependencies: [import_dep, support_dep])

foreach name : ['formats', 'grids', 'ldtk', 'rectangles', 'sokoban', 'tiled', 'tiled-files', 'tiled-tiles']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: import_helpers,
      dependencies: [import_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'import',
    timeout: 900,
  )
endforeach

test(
  'against-tiled',
  find_program('python3'),
  args: files('test_against_tiled.py'),
  env: {'LEEWARD': leeward.full_path(), 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''},
  depends: leeward,
  suite: 'import',
  timeout: 600,
)
