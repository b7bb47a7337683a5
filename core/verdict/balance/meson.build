balance_sources = files(
  'balance.c',
  'bounds.c',
  'curve.c',
  'draft.c',
  'fence.c',
  'gating.c',
  'openings.c',
  'safe-window.c',
  'sensitivity.c',
  'suggest.c',
  'sweep.c',
)
