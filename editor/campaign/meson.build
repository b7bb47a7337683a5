editor_sources += files(
  'campaign-commands.c',
  'campaign-panel.c',
  'curve-dialog.c',
  'navigator.c',
  'open-campaign.c',
  'summaries.c',
)
editor_resources += gnome.compile_resources(
  'campaign-resources',
  'campaign.gresource.xml',
  c_name: 'lw_campaign',
)
