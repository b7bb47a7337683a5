editor_sources += files(
  'extent.c',
  'document.c',
  'draft-store.c',
  'edits.c',
  'patch.c',
  'selection.c',
  'storage.c',
)
