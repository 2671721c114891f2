<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/backtrail/Backtrail/vision">
    <file>digits.weights</file>
  </gresource>
</gresources>
