campaign_sources = files(
  'campaign.c',
  'overwrite.c',
  'progress.c',
)

campaign_deps = [mission_dep]
campaign_lib = static_library('leeward-campaign', campaign_sources, dependencies: campaign_deps)
campaign_dep = declare_dependency(link_with: campaign_lib, dependencies: campaign_deps)
