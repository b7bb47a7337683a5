# The tests run each target on its corpus. ./run in this folder builds the fuzzers, and does the fuzzing itself.
foreach target, corpora : {
  'mission': ['mission'],
  'flight': ['flight'],
  'campaign': ['campaign'],
  'import': ['tiled', 'tmx', 'ldtk', 'linked', 'xsb', 'grid'],
  'baseline': ['baseline'],
  'certificate': ['certificate'],
}
  folders = []
  foreach corpus : corpora
    folders += meson.current_source_dir() / 'corpus' / corpus
  endforeach
  reader_dep = {'baseline': publish_dep, 'campaign': campaign_dep, 'certificate': proof_dep, 'import': import_dep, 'mission': balance_dep}.get(target, mission_dep)
  sources = ['fuzz-@0@.c'.format(target), 'target.c']
  corpus_test = executable('corpus-' + target, sources, 'replay-corpus.c', dependencies: reader_dep)
  test('corpus-' + target, corpus_test, args: folders, env: test_env, protocol: 'tap', suite: 'mission', timeout: 300)
  executable(
    'fuzz-' + target,
    objects: corpus_test.extract_objects(sources),
    dependencies: reader_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach
