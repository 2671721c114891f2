ui_sources = files(
  'bt-cell.c',
  'bt-compat.c',
  'bt-grid-view.c',
  'bt-painter.c',
  'bt-preview.c',
)
ui_resources = []
foreach folder : ['watch', 'paper', 'picture']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach

ui_deps = [model_dep, adwaita_dep, get_variable('render_dep', []), get_variable('vision_dep', [])]

# Linked whole, since nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: static_library('bt-ui', ui_sources, ui_resources, dependencies: ui_deps),
  dependencies: ui_deps,
)
