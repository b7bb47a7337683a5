editor_sources += files(
  'badge.c',
  'cost-picker.c',
  'evidence-overlay.c',
  'pilot-row.c',
  'pin-list.c',
  'route-pair.c',
  'sentence-list.c',
  'verdict-page.c',
)
editor_resources += gnome.compile_resources(
  'verdict-resources',
  'verdict.gresource.xml',
  c_name: 'lw_verdict',
)
