mission_sources = files(
  'clipboard.c',
  'compile.c',
  'error.c',
  'expect-file.c',
  'fields.c',
  'file.c',
  'json-reader.c',
  'json-syntax.c',
  'json-writer.c',
  'keys.c',
  'mission-read.c',
  'mission-write.c',
  'mission.c',
  'names.c',
  'number.c',
  'object.c',
  'pin-file.c',
  'pin.c',
  'replay-file.c',
  'replay.c',
  'setting.c',
  'transform.c',
)

mission_lib = static_library('leeward-mission', mission_sources, dependencies: [sim_dep, gio_dep, cjson_dep])
mission_dep = declare_dependency(link_with: mission_lib, dependencies: [sim_dep, gio_dep, cjson_dep])
