<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/backtrail/Backtrail">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/app/backtrail/Backtrail/ui">
    <file>bt-collection-panel.ui</file>
    <file>bt-collection-row.ui</file>
    <file>bt-edit-panel.ui</file>
    <file>bt-findings.ui</file>
    <file>bt-header.ui</file>
    <file>bt-menus.ui</file>
    <file>bt-message-bar.ui</file>
    <file>bt-play-panel.ui</file>
    <file>bt-preferences.ui</file>
    <file>bt-shortcuts.ui</file>
    <file>bt-status-bar.ui</file>
    <file>bt-window.ui</file>
  </gresource>
  <gresource prefix="/app/backtrail/Backtrail/icons/scalable/actions">
    <file alias="bt-blank-symbolic.svg">icons/bt-blank-symbolic.svg</file>
    <file alias="bt-side-panel-symbolic.svg">icons/bt-side-panel-symbolic.svg</file>
  </gresource>
  <gresource prefix="/app/backtrail/Backtrail/icons/scalable/apps">
    <file alias="app.backtrail.Backtrail.svg">../../data/icons/app.backtrail.Backtrail.svg</file>
  </gresource>
</gresources>
