tools_deps = [core_dep, engine_dep, logic_dep]

tools_lib = static_library('bt-tools',
  'bt-diagnosis.c',
  'bt-full-grid.c',
  'bt-generator.c',
  'bt-singles.c',
  dependencies: tools_deps,
)

tools_dep = declare_dependency(link_with: tools_lib, dependencies: tools_deps)
