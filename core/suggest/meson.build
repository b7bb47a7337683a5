suggest_sources = files(
  'channel-edit.c',
  'fence.c',
  'gate-plan.c',
  'gating.c',
  'openings.c',
  'proposal.c',
  'suggest.c',
)

suggest_deps = [balance_dep]
suggest_lib = static_library('leeward-suggest', suggest_sources, dependencies: suggest_deps)
suggest_dep = declare_dependency(link_with: suggest_lib, dependencies: suggest_deps)
