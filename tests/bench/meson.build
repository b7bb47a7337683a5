benchmark(
  'proof',
  executable('bench-proof', 'bench-proof.c', dependencies: [suggest_dep, support_dep]),
  env: test_env,
  timeout: 300,
)

benchmark(
  'families',
  executable('bench-families', 'bench-families.c', dependencies: [suggest_dep, support_dep]),
  timeout: 1800,
)

benchmark(
  'shapes',
  executable('bench-shapes', 'bench-shapes.c', dependencies: [suggest_dep, support_dep]),
  timeout: 1800,
)

benchmark('mission', executable('bench-mission', 'bench-mission.c', dependencies: support_dep), timeout: 300)

benchmark(
  'suggest',
  executable('bench-suggest', 'bench-suggest.c', dependencies: [suggest_dep, support_dep]),
  env: test_env,
  timeout: 1800,
)

benchmark(
  'balance',
  executable('bench-balance', 'bench-balance.c', dependencies: [suggest_dep, support_dep]),
  env: test_env,
  timeout: 600,
)

benchmark('commands', find_program('python3'), args: [files('bench_commands.py'), leeward, generate_level], timeout: 1800)

if get_option('editor')
  benchmark(
    'editor',
    desktop,
    args: executable('bench-editor', 'bench-editor.c', dependencies: [editor_dep, support_dep]),
    env: test_env,
    timeout: 1200,
  )
endif

benchmark('draw', executable('bench-draw', 'bench-draw.c', dependencies: [draw_dep, support_dep]), timeout: 300)

benchmark(
  'verdict',
  executable('bench-verdict', 'bench-verdict.c', dependencies: [suggest_dep, support_dep, plain_rules_dep]),
  env: test_env,
  timeout: 600,
)
