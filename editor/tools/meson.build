editor_sources += files(
  'band-drag.c',
  'ghost.c',
  'move-drag.c',
  'picking.c',
  'place-drag.c',
  'resize-drag.c',
  'snapping.c',
  'spacing.c',
  'toolbox.c',
)
