suggest_sources = files(
  'gate-plan.c',
  'gate-proof.c',
  'keep.c',
  'openings.c',
  'proposal.c',
  'remedy-channel.c',
  'remedy-edits.c',
  'remedy.c',
  'street.c',
  'suggest.c',
  'trial.c',
  'wall-graph.c',
)

suggest_deps = [balance_dep]
suggest_lib = static_library('leeward-suggest', suggest_sources, dependencies: suggest_deps)
suggest_dep = declare_dependency(link_with: suggest_lib, dependencies: suggest_deps)
