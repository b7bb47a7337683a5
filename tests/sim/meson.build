plain_rules_dep = declare_dependency(sources: files('plain-rules.c'), include_directories: '.')

conformance_runs = custom_target(
  input: '../fixtures/conformance.jsonl',
  output: 'conformance-runs.c',
  command: [find_program('tabulate_runs.py'), '@INPUT@', '@OUTPUT@'],
)
test(
  'conformance',
  executable('test-conformance', 'conformance.c', conformance_runs, dependencies: sim_dep),
  protocol: 'tap',
  suite: 'sim',
)

foreach name : ['run', 'against-plain']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [mission_dep, plain_rules_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'sim',
    timeout: 600,
  )
endforeach
