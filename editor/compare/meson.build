editor_sources += files(
  'changes.c',
  'compare-bar.c',
  'figures.c',
)
