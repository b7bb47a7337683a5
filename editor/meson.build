gnome = import('gnome')
adwaita_dep = declare_dependency(
  dependencies: dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  # The oldest that we support. Newer versions then build without warnings about what they deprecate.
  compile_args: ['-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2'],
)
editor_include = include_directories('.')

editor_sources = []
editor_resources = gnome.compile_resources(
  'editor-resources',
  'editor.gresource.xml',
  source_dir: ['.', '../data'],
  c_name: 'lw_editor',
)

subdir('common')
subdir('document')
subdir('tools')
subdir('canvas')
subdir('panels')
subdir('window')
subdir('workspace')
subdir('recovery')
subdir('project')
subdir('verdict')
subdir('playback')
subdir('playtest')
subdir('balance')
subdir('campaign')
subdir('import')
subdir('drafting')
subdir('compare')
subdir('publish')
subdir('app')

editor_deps = [publish_dep, adwaita_dep, dependency('libcanberra', include_type: 'system')]
editor_lib = static_library('leeward-editor', editor_sources, dependencies: editor_deps)
# Linked whole, as nothing refers to the resources by name.
editor_resource_lib = static_library('leeward-editor-resources', editor_resources, dependencies: gio_dep, c_args: '-w')
editor_dep = declare_dependency(
  link_with: editor_lib,
  link_whole: editor_resource_lib,
  include_directories: editor_include,
  dependencies: editor_deps,
)

editor_program = executable('leeward-editor', 'main.c', dependencies: editor_dep, install: true)
