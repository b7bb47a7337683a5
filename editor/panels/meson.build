editor_sources += files(
  'arithmetic.c',
  'expect-editor.c',
  'field-grid.c',
  'inspector.c',
  'object-list.c',
  'object-rows.c',
  'problem-list.c',
  'value-entry.c',
)
