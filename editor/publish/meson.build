editor_sources += files(
  'products.c',
  'publishing.c',
)
