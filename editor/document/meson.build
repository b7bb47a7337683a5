editor_sources += files(
  'carving.c',
  'document.c',
  'draft-store.c',
  'edits.c',
  'extent.c',
  'game-keys.c',
  'groups.c',
  'partition.c',
  'patch.c',
  'prefabs.c',
  'selection.c',
  'storage.c',
)
