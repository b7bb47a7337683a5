datadir = get_option('datadir')
pkgdatadir = datadir / 'leeward'

foreach folder : ['csharp', 'embed', 'examples', 'schemas', 'templates']
  install_subdir(folder, install_dir: pkgdatadir)
endforeach
install_subdir('../docs', install_dir: datadir / 'doc' / 'leeward', strip_directory: true)

install_man('leeward.1')
install_data('completion/leeward.bash', rename: 'leeward', install_dir: datadir / 'bash-completion' / 'completions')
install_data('completion/leeward.zsh', rename: '_leeward', install_dir: datadir / 'zsh' / 'site-functions')

meson.add_devenv({'LEEWARD_LOCALEDIR': meson.project_build_root() / 'po'})

if get_option('editor')
  install_man('leeward-editor.1')
  install_data(app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
  foreach file : [['.desktop', 'desktop', 'applications'], ['.metainfo.xml', 'xml', 'metainfo']]
    i18n.merge_file(
      input: app_id + file[0] + '.in',
      output: app_id + file[0],
      type: file[1],
      po_dir: '../po',
      install: true,
      install_dir: datadir / file[2],
    )
  endforeach
  subdir('sounds')
endif
