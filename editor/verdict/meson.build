editor_sources += files(
  'badge.c',
  'evidence-overlay.c',
  'job-bar.c',
  'job.c',
  'live-verdict.c',
  'pilot-row.c',
  'pin-list.c',
  'studio-attach.c',
  'studio.c',
  'verdict-page.c',
  'widgets.c',
)
editor_resources += gnome.compile_resources(
  'verdict-resources',
  'verdict.gresource.xml',
  c_name: 'lw_verdict',
)
