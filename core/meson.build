configure_file(
  output: 'config.h',
  configuration: {
    'LW_VERSION': '"@0@"'.format(meson.project_version()),
    'LW_APP_ID': '"@0@"'.format(app_id),
    'LW_LOCALEDIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
  },
)
core_include = include_directories('.')

# Each layer may use those before it and none after.
subdir('sim')
subdir('base')
subdir('mission')
subdir('campaign')
subdir('calibrate')
subdir('import')
subdir('plan')
subdir('pilot')
subdir('proof')
subdir('verdict')
subdir('balance')
subdir('suggest')
subdir('players')
subdir('draw')
subdir('publish')
subdir('cli')
