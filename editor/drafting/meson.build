editor_sources += files(
  'backdrop.c',
  'group-list.c',
  'id-labels.c',
  'notes.c',
  'prefab-palette.c',
  'reference-image.c',
)
