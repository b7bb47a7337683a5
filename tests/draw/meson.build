draw_test_env = test_env
draw_test_env.set('LSAN_OPTIONS', font_leaks)

foreach subject : ['charts', 'city', 'evidence']
  test(
    'draw-' + subject,
    executable('test-draw-' + subject, 'test-@0@.c'.format(subject), 'image.c', dependencies: [draw_dep, support_dep]),
    env: draw_test_env,
    protocol: 'tap',
    suite: 'draw',
    timeout: 300,
  )
endforeach
