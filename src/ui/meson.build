ui_sources = files(
  'bt-application.c',
  'bt-breakpoint.c',
  'bt-cell.c',
  'bt-collection-panel.c',
  'bt-collection-row.c',
  'bt-compat.c',
  'bt-dialogs.c',
  'bt-edit-panel.c',
  'bt-findings.c',
  'bt-grid-frame.c',
  'bt-grid-view.c',
  'bt-header.c',
  'bt-keyboard.c',
  'bt-menus.c',
  'bt-message-bar.c',
  'bt-open-actions.c',
  'bt-pad.c',
  'bt-painter.c',
  'bt-paper-actions.c',
  'bt-play-panel.c',
  'bt-popover.c',
  'bt-preview.c',
  'bt-puzzle-actions.c',
  'bt-save-actions.c',
  'bt-side-panel.c',
  'bt-split.c',
  'bt-status-bar.c',
  'bt-transfer.c',
  'bt-window.c',
)
ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'bt_ui')
subdir('paper')
subdir('picture')
subdir('watch')

ui_deps = [model_dep, adwaita_dep, render_dep, vision_dep]

# Linked whole, since nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: static_library('bt-ui', ui_sources, ui_resources, dependencies: ui_deps),
  dependencies: ui_deps,
)

application = executable('backtrail', 'main.c', dependencies: ui_dep, install: true)
