<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.leeward.Editor</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Leeward</name>
  <summary>Design and validate missions for a towing game</summary>
  <summary xml:lang="ja">曳航ゲームの任務を設計して検証します</summary>
  <description>
    <p>
      Leeward is a level editor and mission validator for a top-down towing game. Place buildings, low bridges,
      the port and capsules, and its pilots fly the mission while you edit.
    </p>
    <ul>
      <li>Proves that the wind forces the player to wait, or shows the way round it</li>
      <li>Suggests fixes, and measures difficulty over a campaign</li>
      <li>Imports Tiled maps and grid stages, and exports JSON for the game</li>
      <li>Gives build pipelines the same verdicts from the command line</li>
    </ul>
  </description>
  <launchable type="desktop-id">app.leeward.Editor.desktop</launchable>
  <translation type="gettext">leeward</translation>
  <provides>
    <binary>leeward</binary>
    <binary>leeward-editor</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
