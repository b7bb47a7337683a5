foreach name : ['suggest']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [suggest_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'suggest',
    timeout: 900,
  )
endforeach
