mission_sources = files(
  'checks/bodies.c',
  'checks/checks.c',
  'checks/crowding.c',
  'checks/ids.c',
  'checks/scenery.c',
  'checks/spelling.c',
  'checks/values.c',
  'format/clipboard.c',
  'format/expect-file.c',
  'format/key-slips.c',
  'format/keys.c',
  'format/mission-read.c',
  'format/mission-write.c',
  'format/pin-file.c',
  'format/replay-file.c',
  'format/trace.c',
  'format/unknown-keys.c',
  'model/compile.c',
  'model/fields.c',
  'model/mission.c',
  'model/names.c',
  'model/object.c',
  'model/pin.c',
  'model/placement.c',
  'model/references.c',
  'model/replay.c',
  'model/setting.c',
  'model/transform.c',
)

mission_deps = [base_dep]
mission_lib = static_library('leeward-mission', mission_sources, dependencies: mission_deps)
mission_dep = declare_dependency(link_with: mission_lib, dependencies: mission_deps)
