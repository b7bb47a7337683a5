cli_test_env = {
  'LEEWARD': leeward.full_path(),
  'LEEWARD_LOCALEDIR': meson.project_build_root() / 'po',
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': font_leaks,
}

foreach subject : ['batch', 'calibrate', 'calls', 'import', 'outputs', 'released', 'players', 'replay', 'safety', 'studies', 'team', 'validate', 'verify', 'walkthrough']
  test(
    'cli-' + subject,
    find_program('python3'),
    args: files('test_@0@.py'.format(subject)),
    env: cli_test_env,
    depends: leeward,
    suite: 'cli',
    timeout: 600,
  )
endforeach
