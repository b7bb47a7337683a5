publish_sources = files(
  'export.c',
)

publish_lib = static_library('leeward-publish', publish_sources, dependencies: [draw_dep])
publish_dep = declare_dependency(link_with: publish_lib, dependencies: [draw_dep])
