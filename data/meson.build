install_man('backtrail-cli.1')
install_data('backtrail-cli.bash', rename: 'backtrail-cli',
             install_dir: datadir / 'bash-completion/completions')

if not get_option('window')
  subdir_done()
endif

install_man('backtrail.1')

desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop.in',
    configuration: {'bindir': prefix / get_option('bindir')},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

# For running from the build tree.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
