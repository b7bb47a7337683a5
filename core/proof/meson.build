proof_sources = files(
  'barriers.c',
  'bound/tow-bound.c',
  'bound/tow-rates.c',
  'certificate-file.c',
  'checker/certificate.c',
  'checker/checker.c',
  'checker/cover.c',
  'checker/fence.c',
  'checker/strip.c',
  'checker/tick.c',
  'cutting.c',
  'flood/flood.c',
  'flood/lanes.c',
  'flood/steps.c',
  'gaps.c',
  'gate-search.c',
  'geometry/box-tree.c',
  'geometry/rings.c',
  'geometry/spans.c',
  'geometry/walls.c',
  'proof.c',
  'seal.c',
  'sink-map.c',
  'strip/corridor.c',
  'strip/ladder.c',
  'strip/slices.c',
  'strip/strip-search.c',
  'strip/survey.c',
)

proof_deps = [base_dep]
proof_lib = static_library('leeward-proof', proof_sources, dependencies: proof_deps)
proof_dep = declare_dependency(link_with: proof_lib, dependencies: proof_deps)
