if not get_option('window')
  subdir_done()
endif

benchmark('window', window_python,
  args: [
    files('benchmark.py'),
    executable('empty-window', 'empty-window.c', dependencies: adwaita_dep),
    executable('timed-window', 'timed-window.c', dependencies: ui_dep),
  ],
  depends: [cli, schemas],
  env: {
    'BACKTRAIL_CLI': cli.full_path(),
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
    'PYTHONDONTWRITEBYTECODE': '1',
    'PYTHONPATH': meson.project_source_root() / 'tests/window',
  },
  timeout: 300,
)
