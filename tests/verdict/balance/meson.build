foreach subject : ['balance', 'curve', 'human', 'sensitivity', 'statistics', 'suggest', 'sweep']
  test(
    subject,
    executable('test-' + subject, 'test-' + subject + '.c', dependencies: [verdict_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'balance',
    timeout: 900,
  )
endforeach
