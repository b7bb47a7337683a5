<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/leeward">
    <file>flight-player.js</file>
    <file>page.css</file>
  </gresource>
</gresources>
