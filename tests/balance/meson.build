foreach name : ['balance', 'curve', 'human', 'sensitivity', 'statistics', 'sweep']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [balance_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'balance',
    timeout: 900,
  )
endforeach
