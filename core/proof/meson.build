proof_sources = files(
  'box-tree.c',
  'certificate.c',
  'checker-cover.c',
  'checker.c',
  'corridor.c',
  'diagnosis.c',
  'gaps.c',
  'ladder.c',
  'leaks.c',
  'proof.c',
  'rings.c',
  'seal.c',
  'slices.c',
  'strip-search.c',
  'survey.c',
  'tow-bound.c',
  'walls.c',
)

proof_deps = [base_dep]
proof_lib = static_library('leeward-proof', proof_sources, dependencies: proof_deps)
proof_dep = declare_dependency(link_with: proof_lib, dependencies: proof_deps)
