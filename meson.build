project(
  'leeward',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'app.leeward.Editor'
cc = meson.get_compiler('c')
i18n = import('i18n')

add_project_arguments(
  # Replays must give the same bits everywhere, so no operation may be fused.
  '-ffp-contract=off',
  # When gcc 12 pairs two roundings to float and back in one vector, it drops both.
  '-fno-tree-slp-vectorize',
  '-fno-math-errno',
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="leeward"',
  '-DG_LOG_DOMAIN="leeward"',
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wfloat-conversion',
    '-Wimplicit-fallthrough',
  ),
  language: 'c',
)

m_dep = cc.find_library('m', required: false)
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
cjson_dep = dependency('libcjson', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')

subdir('core')
subdir('data')
subdir('po')
if get_option('editor')
  subdir('editor')
endif
subdir('tests')
