benchmark('timeline',
  executable('bench-timeline', 'bench-timeline.c', dependencies: [measure_dep, methods_dep]),
  suite: 'search',
  timeout: 300,
)

if get_option('window')
  benchmark('frames', find_program('/usr/bin/python3', 'python3'),
    args: [
      files('frames.py'),
      executable('bench-frames', 'bench-frames.c', dependencies: [support_dep, ui_dep]),
    ],
    depends: schemas,
    env: {
      'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
      'PYTHONDONTWRITEBYTECODE': '1',
      'PYTHONPATH': meson.project_source_root() / 'tests/window',
    },
    suite: 'search',
    timeout: 300,
  )
endif
