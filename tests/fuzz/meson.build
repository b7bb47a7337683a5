# These run each target on its corpus. ./run in this folder does the fuzzing itself.
foreach target, corpora : {
  'mission': ['mission'],
  'flight': ['flight'],
  'campaign': ['campaign'],
  'import': ['tiled', 'xsb', 'grid'],
}
  folders = []
  foreach corpus : corpora
    folders += meson.current_source_dir() / 'corpus' / corpus
  endforeach
  test(
    'corpus-' + target,
    executable('corpus-' + target, 'fuzz-@0@.c'.format(target), 'replay-corpus.c', dependencies: mission_dep),
    args: folders,
    env: test_env,
    protocol: 'tap',
    suite: 'mission',
    timeout: 300,
  )
endforeach
