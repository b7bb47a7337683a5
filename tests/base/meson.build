foreach name : ['file', 'json']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'base',
    timeout: 900,
  )
endforeach
