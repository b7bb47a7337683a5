editor_sources += files(
  'expect-editor.c',
  'field-grid.c',
  'inspector.c',
  'object-list.c',
  'object-rows.c',
  'parts.c',
  'problem-list.c',
  'toast.c',
  'value-entry.c',
)
