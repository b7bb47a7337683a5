editor_sources += files(
  'import-dialog.c',
  'import-command.c',
  'puzzle-view.c',
)
editor_resources += gnome.compile_resources(
  'import-resources',
  'import.gresource.xml',
  c_name: 'lw_import',
)
