datadir = get_option('datadir')
pkgdatadir = datadir / 'leeward'

foreach folder : ['calibration', 'csharp', 'embed', 'examples', 'schemas', 'templates']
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
  install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
  # A package's own tools do this for a staged install.
  foreach update : [['update-mime-database', 'mime'], ['update-desktop-database', 'applications']]
    meson.add_install_script(
      'sh', '-c', '[ -n "${DESTDIR:-}" ] || ! command -v "$0" >/dev/null || "$0" "$1"',
      update[0], get_option('prefix') / datadir / update[1],
    )
  endforeach
  subdir('sounds')
endif
