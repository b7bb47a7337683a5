support_lib = static_library(
  'test-support',
  files('cities.c', 'families.c', 'fixtures.c', 'levels.c', 'maze.c', 'site.c', 'witness.c'),
  dependencies: mission_dep,
)
# Include its headers as "support/levels.h".
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('..'),
  dependencies: mission_dep,
)
