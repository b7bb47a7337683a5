foreach name : ['campaign']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [campaign_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'campaign',
    timeout: 900,
  )
endforeach
