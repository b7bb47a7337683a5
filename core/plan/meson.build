plan_sources = files(
  'cost-field.c',
  'hint.c',
  'path.c',
  'penalties.c',
  'smooth.c',
  'space.c',
  'tow-model.c',
  'tow-moves.c',
  'tow-search.c',
)

plan_deps = [base_dep]
plan_lib = static_library('leeward-plan', plan_sources, dependencies: plan_deps)
plan_dep = declare_dependency(link_with: plan_lib, dependencies: plan_deps)
