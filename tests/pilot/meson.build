foreach name : ['plan', 'hint', 'flying', 'search', 'shared-start']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [pilot_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'pilot',
    timeout: 900,
  )
endforeach
