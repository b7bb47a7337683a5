foreach name : ['job', 'live-verdict', 'open-campaign', 'playback', 'session']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [editor_dep, support_dep])
  test(name, program, env: name == 'open-campaign' ? isolated_env : test_env, protocol: 'tap', suite: 'editor', timeout: 300)
endforeach
