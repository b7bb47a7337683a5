subdir('proof')
subdir('balance')

verdict_sources = proof_sources + balance_sources + files(
  'bypass.c',
  'findings.c',
  'hunt/contender.c',
  'hunt/graft.c',
  'hunt/hunt.c',
  'hunt/line.c',
  'hunt/mending.c',
  'hunt/nudge.c',
  'hunt/pace.c',
  'hunt/tow-hunt.c',
  'idling.c',
  'passing.c',
  'pinned.c',
  'validation.c',
  'wins.c',
)

verdict_lib = static_library('leeward-verdict', verdict_sources, dependencies: [pilot_dep])
verdict_dep = declare_dependency(link_with: verdict_lib, dependencies: [pilot_dep])
