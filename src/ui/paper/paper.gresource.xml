<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/backtrail/Backtrail/ui/paper">
    <file>bt-generate-dialog.ui</file>
    <file>bt-paper-dialog.ui</file>
    <file>bt-recipe-group.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
