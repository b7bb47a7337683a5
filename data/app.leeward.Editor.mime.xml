<?xml version="1.0" encoding="UTF-8"?>
<!-- Leeward's files end in .json like many others, so they are told by the "format" near their start. The light
     glob only makes the desktop look inside; any other JSON file keeps its type. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-leeward-mission+json">
    <comment>Leeward mission</comment>
    <comment xml:lang="ja">Leeward の任務</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="text-x-script"/>
    <glob pattern="*.json" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0:64" value="&quot;leeward-mission&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-leeward-campaign+json">
    <comment>Leeward campaign</comment>
    <comment xml:lang="ja">Leeward のキャンペーン</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="text-x-script"/>
    <glob pattern="*.json" weight="10"/>
    <magic priority="81">
      <match type="string" offset="0:64" value="&quot;leeward-campaign&quot;"/>
    </magic>
  </mime-type>
</mime-info>
