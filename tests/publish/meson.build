foreach name : ['export', 'text']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [publish_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'publish',
    timeout: 900,
  )
endforeach
