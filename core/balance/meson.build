balance_sources = files(
  'balance.c',
  'curve.c',
  'medals.c',
  'runs.c',
  'safe-window.c',
  'sensitivity.c',
  'statistics.c',
  'sweep.c',
  'validate.c',
)

balance_deps = [campaign_dep, verdict_dep]
balance_lib = static_library('leeward-balance', balance_sources, dependencies: balance_deps)
balance_dep = declare_dependency(link_with: balance_lib, dependencies: balance_deps)
