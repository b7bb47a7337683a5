foreach subject : ['catalogues', 'output']
  test(
    'po-' + subject,
    find_program('python3'),
    args: files('test_@0@.py'.format(subject)),
    env: cli_test_env + {'PYTHONPATH': meson.project_source_root() / 'tests' / 'cli'},
    depends: [leeward, catalogues],
    suite: 'po',
    timeout: 600,
  )
endforeach
