sounds = custom_target(
  'sounds',
  output: ['warning.wav', 'gust.wav', 'let-go.wav', 'hooked.wav', 'rescued.wav', 'hurt.wav', 'won.wav', 'lost.wav'],
  command: [find_program('make-sounds.py'), '@OUTPUT@'],
)
sounds_dir = meson.current_build_dir()
