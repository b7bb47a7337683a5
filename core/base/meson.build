base_sources = files(
  'error.c',
  'file.c',
  'folder-lock.c',
  'json-reader.c',
  'json-syntax.c',
  'json-writer.c',
  'number.c',
  'path.c',
  'process.c',
  'work.c',
)

base_deps = [sim_dep, gio_dep, cjson_dep]
base_lib = static_library('leeward-base', base_sources, dependencies: base_deps)
base_dep = declare_dependency(link_with: base_lib, dependencies: base_deps)
