<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/leeward/Editor">
    <file>style.css</file>
    <file>panels/inspector.ui</file>
    <file>panels/problem-list.ui</file>
    <file>common/job-bar.ui</file>
    <file>project/project-dialog.ui</file>
    <file>recovery/change-notice.ui</file>
    <file>window/window.ui</file>
    <file>prefabs/funnel-gate.json</file>
    <file>prefabs/s-bend-gate.json</file>
    <file>prefabs/stepped-gate.json</file>
    <file>prefabs/straight-gate.json</file>
    <file>prefabs/twin-gate.json</file>
    <file>templates/city-blocks.json</file>
    <file>templates/crosswind.json</file>
    <file>templates/dogleg.json</file>
    <file>templates/empty.json</file>
    <file>templates/siege.json</file>
    <file>templates/two-channels.json</file>
  </gresource>
  <gresource prefix="/app/leeward/Editor/icons/scalable/actions">
    <file alias="lw-align-column-symbolic.svg">icons/lw-align-column-symbolic.svg</file>
    <file alias="lw-align-east-symbolic.svg">icons/lw-align-east-symbolic.svg</file>
    <file alias="lw-align-north-symbolic.svg">icons/lw-align-north-symbolic.svg</file>
    <file alias="lw-align-row-symbolic.svg">icons/lw-align-row-symbolic.svg</file>
    <file alias="lw-align-south-symbolic.svg">icons/lw-align-south-symbolic.svg</file>
    <file alias="lw-align-west-symbolic.svg">icons/lw-align-west-symbolic.svg</file>
    <file alias="lw-blockade-symbolic.svg">icons/lw-blockade-symbolic.svg</file>
    <file alias="lw-both-symbolic.svg">icons/lw-both-symbolic.svg</file>
    <file alias="lw-bridge-symbolic.svg">icons/lw-bridge-symbolic.svg</file>
    <file alias="lw-brush-symbolic.svg">icons/lw-brush-symbolic.svg</file>
    <file alias="lw-building-symbolic.svg">icons/lw-building-symbolic.svg</file>
    <file alias="lw-capsule-symbolic.svg">icons/lw-capsule-symbolic.svg</file>
    <file alias="lw-distribute-east-west-symbolic.svg">icons/lw-distribute-east-west-symbolic.svg</file>
    <file alias="lw-distribute-north-south-symbolic.svg">icons/lw-distribute-north-south-symbolic.svg</file>
    <file alias="lw-east-symbolic.svg">icons/lw-east-symbolic.svg</file>
    <file alias="lw-erase-symbolic.svg">icons/lw-erase-symbolic.svg</file>
    <file alias="lw-group-symbolic.svg">icons/lw-group-symbolic.svg</file>
    <file alias="lw-left-panel-symbolic.svg">icons/lw-left-panel-symbolic.svg</file>
    <file alias="lw-none-symbolic.svg">icons/lw-none-symbolic.svg</file>
    <file alias="lw-north-symbolic.svg">icons/lw-north-symbolic.svg</file>
    <file alias="lw-note-symbolic.svg">icons/lw-note-symbolic.svg</file>
    <file alias="lw-port-symbolic.svg">icons/lw-port-symbolic.svg</file>
    <file alias="lw-right-panel-symbolic.svg">icons/lw-right-panel-symbolic.svg</file>
    <file alias="lw-select-symbolic.svg">icons/lw-select-symbolic.svg</file>
    <file alias="lw-ship-symbolic.svg">icons/lw-ship-symbolic.svg</file>
    <file alias="lw-south-symbolic.svg">icons/lw-south-symbolic.svg</file>
    <file alias="lw-split-symbolic.svg">icons/lw-split-symbolic.svg</file>
    <file alias="lw-stamp-symbolic.svg">icons/lw-stamp-symbolic.svg</file>
    <file alias="lw-street-symbolic.svg">icons/lw-street-symbolic.svg</file>
    <file alias="lw-subtract-symbolic.svg">icons/lw-subtract-symbolic.svg</file>
    <file alias="lw-swap-symbolic.svg">icons/lw-swap-symbolic.svg</file>
    <file alias="lw-tow-symbolic.svg">icons/lw-tow-symbolic.svg</file>
    <file alias="lw-turret-symbolic.svg">icons/lw-turret-symbolic.svg</file>
    <file alias="lw-west-symbolic.svg">icons/lw-west-symbolic.svg</file>
    <file alias="lw-widen-symbolic.svg">icons/lw-widen-symbolic.svg</file>
    <file alias="lw-zone-symbolic.svg">icons/lw-zone-symbolic.svg</file>
  </gresource>
  <gresource prefix="/app/leeward/Editor/icons/scalable/apps">
    <file>app.leeward.Editor.svg</file>
  </gresource>
</gresources>
