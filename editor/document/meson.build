editor_sources += files(
  'extent.c',
  'document.c',
  'draft.c',
  'edits.c',
  'patch.c',
  'selection.c',
  'storage.c',
)
