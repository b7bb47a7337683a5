<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/leeward/Editor/verdict">
    <file>badge.ui</file>
    <file>cost-picker.ui</file>
    <file>pilot-row.ui</file>
    <file>verdict-page.ui</file>
  </gresource>
</gresources>
