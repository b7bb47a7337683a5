test(
  'publish-text',
  executable('test-publish-text', 'test-text.c', dependencies: publish_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'publish',
)
