foreach name : ['samples', 'contradiction', 'families', 'expectations', 'settling', 'pins', 'idling', 'work']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [balance_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'verdict',
    timeout: 900,
  )
endforeach
