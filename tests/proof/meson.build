proof_test_lib = static_library(
  'proof-test',
  files('attacker.c', 'flood.c', 'scene.c'),
  dependencies: [proof_dep, support_dep],
)

foreach subject : ['attack', 'checker', 'gaps', 'leaks', 'proof', 'seal']
  test(
    'proof-' + subject,
    executable(
      'test-' + subject,
      'test-@0@.c'.format(subject),
      link_with: proof_test_lib,
      dependencies: [proof_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'proof',
    timeout: 600,
  )
endforeach
