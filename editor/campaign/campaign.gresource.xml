<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/leeward/Editor/campaign">
    <file>campaign-panel.ui</file>
    <file>curve-dialog.ui</file>
  </gresource>
</gresources>
