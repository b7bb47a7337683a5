draw_sources = files(
)

draw_lib = static_library('leeward-draw', draw_sources, dependencies: [verdict_dep, pangocairo_dep])
draw_dep = declare_dependency(link_with: draw_lib, dependencies: [verdict_dep, pangocairo_dep])
