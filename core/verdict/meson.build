verdict_sources = files(
  'adjustment.c',
  'bypass.c',
  'describe.c',
  'edges.c',
  'evidence.c',
  'findings.c',
  'hinge.c',
  'hunt/bend.c',
  'hunt/hunt.c',
  'hunt/pace.c',
  'hunt/pinned.c',
  'idling.c',
  'judge.c',
  'key-figures.c',
  'passing.c',
  'pilot-kind.c',
  'shortcut.c',
  'validation.c',
  'wind-cost.c',
  'wins.c',
)

verdict_deps = [pilot_dep, proof_dep]
verdict_lib = static_library('leeward-verdict', verdict_sources, dependencies: verdict_deps)
verdict_dep = declare_dependency(link_with: verdict_lib, dependencies: verdict_deps)
