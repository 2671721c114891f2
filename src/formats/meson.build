formats_sources = files(
  'bt-backtrail.c',
  'bt-errors.c',
  'bt-format.c',
  'bt-index.c',
  'bt-item.c',
  'bt-json-values.c',
  'bt-marks.c',
  'bt-opensudoku.c',
  'bt-reader.c',
  'bt-sink.c',
  'bt-sniff.c',
  'bt-source.c',
  'bt-text-writers.c',
)

formats_deps = [core_dep, json_dep]

formats_dep = declare_dependency(
  link_with: static_library('bt-formats', formats_sources, dependencies: formats_deps),
  dependencies: [formats_deps, dependency('gio-unix-2.0', include_type: 'system')],
)
