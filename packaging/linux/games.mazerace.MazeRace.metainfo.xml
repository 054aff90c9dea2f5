<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.mazerace.MazeRace</id>
  <name>Maze Race</name>
  <summary>Race your friends through a maze</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      One player hosts, friends on the LAN see the game and join, and everybody races through the same foggy maze to
      the exit. A round takes under a minute and ends with everyone's route drawn against the shortest one.
    </p>
    <p>It also has bots, spectating, replays, ghosts, records and a snake mode.</p>
  </description>
  <launchable type="desktop-id">mazerace.desktop</launchable>
  <provides>
    <binary>mazerace</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
