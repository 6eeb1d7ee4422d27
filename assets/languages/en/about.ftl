### A line on each option: in the dialogs, in tips and in the help.

about_opponent = { $option ->
    [cadet] Fires at random, even after a hit. For children.
    [lieutenant] Fires at random, then follows a hit along the ship.
    [captain] Searches every other cell, then fires round each hit.
    [commodore] Fires where your ships have the most ways to lie.
   *[admiral] Plans her search, and can learn where you hide ships.
}
about_fleet = { $option ->
    [original] A carrier, with more destroyers and cruisers on larger grids.
    [classic] The board game's five ships: 5, 4, 3, 3 and 2 cells.
   *[russian] Ten ships, from a battleship down to four patrol boats.
}
about_turns = { $option ->
    [streak] A hit earns another shot.
    [alternate] One shot each, hit or miss.
   *[salvo] One shot for each of your ships afloat, all fired at once.
}
about_fixed_salvo = { $shots } shots a turn, all fired at once.
about_hits = { $option ->
    [shown] A sinking shows the ship and where it lay.
    [named] Every hit names its ship.
   *[hidden] A sinking names the ship, but does not show where it lay.
}
about_misses = { $option ->
    [blind] A miss tells nothing more.
    [near] A miss tells whether an unhit ship cell is right beside it.
   *[range] A miss tells the steps to the nearest unhit ship cell.
}
about_aid = { $option ->
    [shot] One more shot each turn.
    [range] Misses tell the steps to the nearest unhit ship cell.
   *[marks] The cells that are worth a shot are marked.
}
about_spacing = { $option ->
    [touch] Ships may lie side by side.
   *[apart] Ships never touch, not even at a corner.
}
about_map = { $option ->
    [open] Nothing but water.
   *[islands] New islands each game. Land takes no ship and no shot.
}
about_opener = { $option ->
    [first] You fire first.
    [second] The other side fires first.
   *[toss] A coin decides who fires first.
}
about_armament = { $option ->
    [guns] Plain shots only.
   *[arsenal] Misses and damage charge up special weapons. Not with salvo or hidden.
}
about_preset = { $option ->
    [original] A hit earns another shot
    [classic] One shot each, in turn
    [board_game] Every hit names its ship
    [ranging] Misses tell the distance
    [schiffe_versenken] Germany's Schiffe versenken
    [large_sea] 10 × 14, with weapons
    [arsenal] Planes, torpedoes, sonar
    [salvo] A shot for each ship afloat
   *[sea_battle] Ten ships that never touch
}
about_weapon = { $option ->
    [barrage] Fires at a 3 × 3 area.
    [strike] Fires at a cell and its four diagonal neighbours.
    [torpedo] Runs in from the edge, and hits the first ship in its line.
    [broadside] Fires at three cells in a line.
   *[sonar] Tells whether a 3 × 3 area holds a ship.
}
about_speed = { $option ->
    [relaxed] Time to watch every shell.
    [normal] Shots play one by one.
    [fast] Shots follow each other closely.
   *[instant] Results show at once.
}
about_theme = { $option ->
    [system] Dark or light, as your system is.
    [dark] A night at sea.
    [light] A day at sea.
   *[contrast] High contrast: white and yellow on black.
}
about_motion = { $option ->
    [full] A moving sea, shells, spray and smoke.
   *[reduced] A still, silent sea. Nothing flies or shakes.
}
about_letters = { $option ->
    [language] As is the custom where your language is spoken.
    [rows] A letter names a row, and a number a column.
   *[columns] A letter names a column, and a number a row.
}
about_setting = { $setting ->
    [language] The window's language
    [letters] Where the grid's letters run
    [sound] Whether sounds play
    [volume] Loudness, per cent
    [sea] Loudness of the sea, per cent
    [speed] How fast shots play
    [theme] The window's colours
    [motion] How much moves on screen
    [zoom] The size of text and controls, per cent
    [learning] The Admiral learns from your finished games
    [log] Whether the window shows its log. With auto, it opens once you type
    [remarks] The computer says a few words in a battle
    [nearby] Games are listed on the local network
   *[shading] Shade the cells where no ship afloat can fit
}
