editor_sources += files(
  'band-drag.c',
  'clearance.c',
  'ghost.c',
  'move-drag.c',
  'picking.c',
  'place-drag.c',
  'resize-drag.c',
  'snapping.c',
  'toolbox.c',
)
