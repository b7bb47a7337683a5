foreach name : ['grids', 'tiled']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [import_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'import',
    timeout: 900,
  )
endforeach
