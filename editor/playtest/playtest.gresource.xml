<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/leeward/Editor/playtest">
    <file>hud.ui</file>
    <file>result-card.ui</file>
    <file>gust.wav</file>
    <file>hooked.wav</file>
    <file>hurt.wav</file>
    <file>let-go.wav</file>
    <file>lost.wav</file>
    <file>rescued.wav</file>
    <file>warning.wav</file>
    <file>won.wav</file>
  </gresource>
</gresources>
