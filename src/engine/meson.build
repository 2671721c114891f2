engine_lib = static_library('bt-engine',
  'bt-engine.c',
  dependencies: core_dep,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: core_dep)
