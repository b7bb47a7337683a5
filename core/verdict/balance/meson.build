balance_sources = files('curve.c', 'draft.c', 'fence.c', 'gating.c', 'openings.c', 'sensitivity.c', 'suggest.c', 'sweep.c')
