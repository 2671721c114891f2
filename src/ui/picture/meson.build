ui_sources += files(
  'bt-corner-dialog.c',
  'bt-corner-editor.c',
  'bt-picture-job.c',
  'bt-picture-panel.c',
  'bt-reading-view.c',
)
ui_resources += gnome.compile_resources('picture-resources', 'picture.gresource.xml',
                                        c_name: 'bt_picture')
