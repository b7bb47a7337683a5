if not get_option('tests')
  subdir_done()
endif

# g_test_build_filename(G_TEST_DIST, "fixtures", ...) finds the fixtures.
test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'fatal-warnings',
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)
# For tests that draw text.
font_leaks = 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'draw/font-leaks.supp')

subdir('support')
subdir('sim')
subdir('base')
subdir('mission')
subdir('campaign')
subdir('import')
subdir('fuzz')
subdir('pilot')
subdir('proof')
subdir('verdict')
subdir('balance')
subdir('suggest')
subdir('players')
subdir('draw')
subdir('publish')
subdir('cli')
subdir('po')
if get_option('editor')
  subdir('editor')
endif
subdir('bench')
