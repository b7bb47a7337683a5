editor_sources += files(
  'axis-form.c',
  'balance-page.c',
  'players-page.c',
  'preview.c',
  'sensitivity-dialog.c',
  'skill-table.c',
  'suggestions.c',
  'sweep-dialog.c',
  'trouble-map.c',
)
editor_resources += gnome.compile_resources(
  'balance-resources',
  'balance.gresource.xml',
  c_name: 'lw_balance',
)
