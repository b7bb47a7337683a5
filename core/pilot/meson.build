pilot_sources = files(
  'work.c',
)

pilot_lib = static_library('leeward-pilot', pilot_sources, dependencies: [mission_dep])
pilot_dep = declare_dependency(link_with: pilot_lib, dependencies: [mission_dep])
