render_deps = [core_dep, engine_dep, logic_dep, pangocairo_dep]

render_lib = static_library('bt-render',
  'bt-booklet.c',
  'bt-export.c',
  'bt-render-scene.c',
  'bt-render-text.c',
  dependencies: render_deps,
)

render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
