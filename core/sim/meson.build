sim_sources = files('rect-index.c', 'run.c', 'wind.c', 'world.c')

sim_lib = static_library('leeward-sim', sim_sources, dependencies: m_dep, pic: true, install: true)
sim_dep = declare_dependency(link_with: sim_lib, include_directories: core_include, dependencies: m_dep)

install_headers('leeward-sim.h')
import('pkgconfig').generate(sim_lib, description: 'The rules of the towing game, bit for bit', libraries: m_dep)
