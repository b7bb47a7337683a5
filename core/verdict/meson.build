subdir('proof')
subdir('balance')

verdict_sources = proof_sources + balance_sources + files(
)

verdict_lib = static_library('leeward-verdict', verdict_sources, dependencies: [pilot_dep])
verdict_dep = declare_dependency(link_with: verdict_lib, dependencies: [pilot_dep])
