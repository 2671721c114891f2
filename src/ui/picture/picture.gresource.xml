<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/backtrail/Backtrail/ui/picture">
    <file>bt-corner-dialog.ui</file>
    <file>bt-picture-panel.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
