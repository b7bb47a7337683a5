players_sources = files(
  'feats.c',
  'players.c',
  'replay-set.c',
  'routes.c',
  'tows.c',
)

players_lib = static_library('leeward-players', players_sources, dependencies: balance_dep)
players_dep = declare_dependency(link_with: players_lib, dependencies: balance_dep)
