mission_sources = files(
  'replay.c',
)

mission_lib = static_library('leeward-mission', mission_sources, dependencies: [sim_dep, gio_dep, cjson_dep])
mission_dep = declare_dependency(link_with: mission_lib, dependencies: [sim_dep, gio_dep, cjson_dep])
