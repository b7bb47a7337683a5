support_lib = static_library(
  'test-support',
  files('cities.c', 'families.c', 'fixtures.c', 'levels.c', 'maze.c', 'mission-helpers.c', 'shapes.c', 'site.c', 'witness.c'),
  dependencies: [campaign_dep, import_dep],
)
# Include its headers as "support/levels.h".
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('..'),
  dependencies: [campaign_dep, import_dep],
)

generate_level = executable('generate-level', 'generate-level.c', dependencies: support_dep)

test(
  'levels',
  executable('test-levels', 'test-levels.c', dependencies: support_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'support',
  timeout: 600,
)
