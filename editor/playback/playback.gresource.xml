<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/leeward/Editor/playback">
    <file>start-strip.ui</file>
    <file>timeline.ui</file>
  </gresource>
</gresources>
