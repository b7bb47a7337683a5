editor_test_env = test_env
editor_test_env.set('LSAN_OPTIONS', font_leaks)
# A fatal warning then comes with its stack.
editor_test_env.set('ASAN_OPTIONS', 'handle_sigtrap=1:fast_unwind_on_fatal=0')
# For tests that isolate the user's folders: only the slow unwinder sees the frame that excuses their leak.
isolated_env = editor_test_env
isolated_env.set('LSAN_OPTIONS', font_leaks + ':fast_unwind_on_malloc=0')

workbench_dep = declare_dependency(
  link_with: static_library('workbench', 'workbench.c', dependencies: [editor_dep, support_dep]),
  include_directories: '.',
  dependencies: [editor_dep, support_dep],
)

subjects = ['backdrop', 'carving', 'compare', 'draft', 'edits', 'game-keys', 'ghost']
subjects += ['groups', 'history', 'kinds', 'old-user-data', 'prefabs', 'scene', 'tools', 'verdict-gist']
foreach name : subjects
  test(
    'editor-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: workbench_dep),
    env: name == 'prefabs' ? isolated_env : editor_test_env,
    protocol: 'tap',
    suite: 'editor',
    timeout: 600,
  )
endforeach

subdir('play')

# The rest open real windows, each test on a display of its own.
desktop = find_program('e2e/desktop.py')

foreach name : ['icon-guard', 'random-session']
  test(
    name,
    desktop,
    args: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: workbench_dep),
    env: editor_test_env,
    protocol: 'tap',
    suite: 'e2e',
    timeout: 1200,
  )
endforeach

e2e_subjects = ['carving', 'drafting', 'editing', 'files', 'overlays', 'whole_job']
e2e_subjects += ['balance', 'campaign', 'import', 'players', 'playtest', 'project', 'replays', 'verdict']
foreach name : e2e_subjects
  test(
    'e2e-' + name,
    desktop,
    args: ['--editor', editor_program, '/usr/bin/python3', '-B', files('e2e/test_@0@.py'.format(name))],
    env: editor_test_env,
    suite: 'e2e',
    timeout: 1200,
  )
endforeach
