### Names that other messages refer to. A language may add forms of its own, such as cases.

ship = { $ship ->
    [aircraft_carrier] aircraft carrier
    [battleship] battleship
    [cruiser] cruiser
    [destroyer] destroyer
    [submarine] submarine
   *[patrol_boat] patrol boat
}
ship_title = { $ship ->
    [aircraft_carrier] Aircraft carrier
    [battleship] Battleship
    [cruiser] Cruiser
    [destroyer] Destroyer
    [submarine] Submarine
   *[patrol_boat] Patrol boat
}
# On a hit that named its ship. No two may be alike.
ship_initial = { $ship ->
    [aircraft_carrier] A
    [battleship] B
    [cruiser] C
    [destroyer] D
    [submarine] S
   *[patrol_boat] P
}
weapon = { $weapon ->
    [barrage] barrage
    [strike] strike
    [torpedo] torpedo
    [broadside] broadside
   *[sonar] sonar
}
weapon_title = { $weapon ->
    [barrage] Barrage
    [strike] Strike
    [torpedo] Torpedo
    [broadside] Broadside
   *[sonar] Sonar
}
rank = { $rank ->
    [cadet] Cadet
    [lieutenant] Lieutenant
    [captain] Captain
    [commodore] Commodore
   *[admiral] Admiral
}

list_separator = {", "}
list_and = { $items } and { $last }
list_or = { $items } or { $last }

# The other side: an officer, or the person $name if $rank is "none".
rival = { $rank ->
    [none] { $name }
   *[other] the { rank }
}
# An officer as a label, under their face.
officer = { rank }
rival_title = { $rank ->
    [none] { $name }
   *[other] The { rank }
}
# Where a ship lies. $head is the cell of its top-left end.
ship_place = { $way ->
    [horizontal] { $head } horizontal
   *[vertical] { $head } vertical
}
# So many turns, by what the rules call one.
turn_count = { $turn ->
    [salvo] { $turns ->
        [one] { $turns } salvo
       *[other] { $turns } salvos
    }
    [turn] { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
   *[shot] { $turns ->
        [one] { $turns } shot
       *[other] { $turns } shots
    }
}
# An item in a list of ships.
ship_count = { $ship ->
    [aircraft_carrier] { $count ->
        [one] an aircraft carrier
       *[other] { $count } aircraft carriers
    }
   *[other] { $count ->
        [one] a { ship }
       *[other] { $count } { ship }s
    }
}
ship_placed = the { ship } at { ship_place }
# Heads a column. In every message, $who is "named" where two people share a screen.
name_of_seat = { $who ->
    [you] You
    [enemy] Enemy
   *[named] { $name }
}
# The title of a grid.
name_of_waters = { $who ->
    [you] Your fleet
    [enemy] Enemy waters
   *[named] { $name }'s fleet
}
name_of_preset = { $preset ->
    [original] Original
    [classic] Classic
    [board_game] Board game
    [ranging] Ranging
    [schiffe_versenken] Schiffe versenken
    [large_sea] Large sea
    [arsenal] Arsenal
    [salvo] Salvo
   *[sea_battle] Sea Battle
}
# The window's names for the presets, which say how they play.
name_by_play = { $preset ->
    [original] Hot streak
    [classic] Shot for shot
    [board_game] Board game
    [ranging] Ranging
    [schiffe_versenken] Crowded sea
    [large_sea] Large sea
    [arsenal] Arsenal
    [salvo] Salvo
   *[sea_battle] Ships apart
}
name_of_sized_play = { $size } · { $name }
# $lengths is like 4-3-2-1.
name_of_own_fleet = fleet { $lengths }
# Items in a list of the rules that differ from the original ones.
name_of_fleet = { $fleet ->
    [russian] Russian fleet
   *[classic] classic fleet
}
name_of_turns = { $turns ->
    [salvo] salvo
   *[alternate] alternate turns
}
name_of_fixed_salvo = salvos of { $shots }
name_of_hits = { $hits ->
    [named] hits named
   *[hidden] wrecks hidden
}
name_of_misses = { $misses ->
    [near] near misses
   *[range] ranges
}
name_of_apart = ships apart
name_of_islands = islands
name_of_opener = { $opener ->
    [second] firing second
   *[toss] toss to open
}
name_of_arsenal = arsenal
# An item in the list of what a handicap gives.
name_of_aid = { $aid ->
    [shot] an extra shot
    [range] ranges
   *[marks] marks
}
# $size is like 10 × 14, here and in every other message.
# The window has the name by play, and `--text` the one that is typed.
name_of_preset_rules = { $naming ->
    [play] { $size }, { name_by_play }
   *[typed] { $size }, { name_of_preset } rules
}
name_of_house_rules = { $size }, { $details }
# Until they give a name.
name_of_first_player = Player 1
name_of_game = { $game ->
    [last] your last game
    [imported] the imported game
   *[numbered] game { $number }
}
name_of_range = { $least } to { $most }
