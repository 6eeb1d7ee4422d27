<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.battleship.Battleship</id>
  <name>Battleship</name>
  <summary>Sink the computer's fleet before it sinks yours</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Hide a fleet and hunt the computer's, by mouse or by typed command. Every move is saved, so
      a game goes on where you left it.
    </p>
    <ul>
      <li>Five opponents, from one that fires at random to one that learns your habits</li>
      <li>A campaign, a daily hunt, a voyage, and battleship solitaire</li>
      <li>Two players, at one screen or over a network</li>
      <li>Your own fleets, salvos, weapons and islands, on grids from 6 to 15 cells a side</li>
      <li>Hints, odds, and a review that grades every shot</li>
    </ul>
  </description>
  <url type="homepage">@HOMEPAGE@</url>
  <launchable type="desktop-id">battleship.desktop</launchable>
  <provides>
    <binary>battleship</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
