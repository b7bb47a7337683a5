<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/leeward/Editor/import">
    <file>import-dialog.ui</file>
    <file>puzzle-view.ui</file>
  </gresource>
</gresources>
