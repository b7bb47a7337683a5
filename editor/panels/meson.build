editor_sources += files(
  'arithmetic.c',
  'expect-editor.c',
  'field-grid.c',
  'identity-editor.c',
  'inspector.c',
  'key-editor.c',
  'object-list.c',
  'object-rows.c',
  'problem-list.c',
  'tool-options.c',
  'value-entry.c',
)
