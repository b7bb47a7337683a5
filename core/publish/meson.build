publish_sources = files(
  'baseline.c',
  'calibration-report.c',
  'changes.c',
  'escape.c',
  'evidence-json.c',
  'export.c',
  'flight-player.c',
  'judged.c',
  'language.c',
  'page.c',
  'players-report.c',
  'remarks.c',
  'report-csv.c',
  'report-entry.c',
  'report-html.c',
  'report-json.c',
  'report-junit.c',
  'report-text.c',
  'report.c',
  'sweep-report.c',
  'table.c',
  'tables.c',
)

publish_sources += import('gnome').compile_resources(
  'publish-resources',
  'publish.gresource.xml',
  c_name: 'lw_publish',
)

publish_lib = static_library('leeward-publish', publish_sources, dependencies: [calibrate_dep, draw_dep, import_dep, suggest_dep])
publish_dep = declare_dependency(link_with: publish_lib, dependencies: [calibrate_dep, draw_dep, import_dep, suggest_dep])
