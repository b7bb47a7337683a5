<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/leeward/Editor/balance">
    <file>axis-form.ui</file>
    <file>balance-page.ui</file>
    <file>players-page.ui</file>
    <file>sensitivity-dialog.ui</file>
    <file>suggestions.ui</file>
    <file>sweep-dialog.ui</file>
  </gresource>
</gresources>
