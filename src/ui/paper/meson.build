ui_sources += files(
  'bt-generate-dialog.c',
  'bt-page-preview.c',
  'bt-paper-dialog.c',
  'bt-paper.c',
  'bt-print-order.c',
  'bt-recipe-group.c',
)

ui_resources += gnome.compile_resources('bt-paper-resources', 'paper.gresource.xml',
  c_name: 'bt_paper',
)
