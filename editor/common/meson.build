editor_sources += files(
  'dialogs.c',
  'file-queue.c',
  'file-watch.c',
  'job-bar.c',
  'job.c',
  'keyboard.c',
  'kind-tools.c',
  'result-widgets.c',
  'toast.c',
  'verdict-gist.c',
  'widgets.c',
)
