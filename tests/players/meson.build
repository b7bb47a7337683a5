test(
  'feats',
  executable('test-feats', 'test-feats.c', dependencies: [players_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'players',
  timeout: 900,
)
