foreach name : ['checks', 'compare', 'drafting', 'edits', 'keys', 'mission-file', 'project', 'schema', 'trace']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'mission',
    timeout: 900,
  )
endforeach

# The library is built with this build's sanitizers, so the example needs their runtime too.
example_compiler = cc.cmd_array() + get_option('c_link_args')
if get_option('b_sanitize') != 'none'
  example_compiler += '-fsanitize=' + get_option('b_sanitize')
endif
test(
  'embedding',
  find_program('python3'),
  args: files('test_embedding.py'),
  env: {'LW_BUILD_DIR': meson.project_build_root(), 'LW_CC': ' '.join(example_compiler)},
  depends: sim_lib,
  suite: 'mission',
  timeout: 300,
)

foreach name : ['limits', 'schemas']
  test(
    name,
    find_program('python3'),
    args: files('test_@0@.py'.format(name)),
    env: {
      'LEEWARD': leeward.full_path(),
      'LW_SANITIZE': get_option('b_sanitize'),
      'LSAN_OPTIONS': font_leaks,
      'LC_ALL': 'C.UTF-8',
      'LANGUAGE': '',
    },
    depends: leeward,
    suite: 'mission',
    timeout: 600,
  )
endforeach
