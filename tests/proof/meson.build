proof_test_lib = static_library(
  'proof-test',
  files('fill.c', 'gate-attacker.c', 'scene.c', 'strip-attacker.c'),
  dependencies: [proof_dep, support_dep],
)

foreach subject : ['checker', 'flood', 'gaps', 'labels', 'proof', 'seal', 'strip']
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
