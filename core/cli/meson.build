cli_sources = files(
  'balance.c',
  'batch.c',
  'calibrate.c',
  'call.c',
  'check.c',
  'export.c',
  'import.c',
  'inputs.c',
  'main.c',
  'output.c',
  'progress.c',
  'render.c',
  'replay-files.c',
  'replay.c',
  'report.c',
  'sensitivity.c',
  'suggest.c',
  'sweep.c',
  'validate.c',
  'verify.c',
)

leeward = executable('leeward', cli_sources, dependencies: publish_dep, install: true)
