<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-backtrail">
    <comment>Backtrail Sudoku puzzle</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.backtrail.Backtrail"/>
    <magic priority="60">
      <match type="string" value="{" offset="0">
        <match type="string" value="&quot;format&quot;: &quot;backtrail&quot;" offset="1:16"/>
      </match>
    </magic>
    <glob pattern="*.backtrail"/>
  </mime-type>
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
  </mime-type>
  <mime-type type="application/x-opensudoku">
    <comment>OpenSudoku collection</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
</mime-info>
