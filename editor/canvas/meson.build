editor_sources += files(
  'canvas-input.c',
  'canvas.c',
  'feedback.c',
  'ghost-view.c',
  'layer.c',
  'rulers.c',
  'scene.c',
  'viewport.c',
)
