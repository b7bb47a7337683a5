# The leak check must see through GLib's frames to excuse what isolating a test's folders drops.
isolated_env = test_env
isolated_env.set('LSAN_OPTIONS', font_leaks + ':fast_unwind_on_malloc=0')

foreach name : ['job', 'live-verdict', 'open-campaign', 'playback', 'session']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [editor_dep, support_dep])
  test(name, program, env: name == 'open-campaign' ? isolated_env : test_env, protocol: 'tap', suite: 'editor', timeout: 300)
endforeach
