datadir = get_option('datadir')
pkgdatadir = datadir / 'leeward'

foreach folder : ['csharp', 'embed', 'examples', 'schemas', 'templates']
  install_subdir(folder, install_dir: pkgdatadir, exclude_files: 'meson.build')
endforeach
install_subdir('../docs', install_dir: datadir / 'doc' / 'leeward', strip_directory: true)

install_man('leeward.1')
install_data('completion/leeward.bash', rename: 'leeward', install_dir: datadir / 'bash-completion' / 'completions')
install_data('completion/leeward.zsh', rename: '_leeward', install_dir: datadir / 'zsh' / 'site-functions')

meson.add_devenv({'LEEWARD_LOCALEDIR': meson.project_build_root() / 'po', 'LEEWARD_DATADIR': meson.current_source_dir()})

if get_option('editor')
  install_man('leeward-editor.1')
  install_data(app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
  install_data(app_id + '.desktop', install_dir: datadir / 'applications')
  install_data(app_id + '.metainfo.xml', install_dir: datadir / 'metainfo')
endif

if get_option('editor')
  subdir('sounds')
endif
