calibrate_sources = files(
  'calibrate.c',
  'departure.c',
  'explain.c',
  'fit.c',
  'hook-scan.c',
  'least-squares.c',
  'misfit.c',
  'ranges.c',
  'values.c',
)

calibrate_lib = static_library('leeward-calibrate', calibrate_sources, dependencies: mission_dep)
calibrate_dep = declare_dependency(link_with: calibrate_lib, dependencies: mission_dep)
