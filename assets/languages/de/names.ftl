# Attributes are named for the masculine word of their case: .der, .den, .dem, .des, .dein and so on.
# .title begins a sentence.
ship = { $ship ->
        [aircraft_carrier] Flugzeugträger
        [battleship] Schlachtschiff
        [cruiser] Kreuzer
        [destroyer] Zerstörer
        [submarine] U-Boot
       *[patrol_boat] Patrouillenboot
    }
    .der = { $ship ->
        [aircraft_carrier] der
        [cruiser] der
        [destroyer] der
       *[other] das
    } { ship }
    .den = { $ship ->
        [aircraft_carrier] den
        [cruiser] den
        [destroyer] den
       *[other] das
    } { ship }
    .deinen = { $ship ->
        [aircraft_carrier] deinen
        [cruiser] deinen
        [destroyer] deinen
       *[other] dein
    } { ship }
    .keinen = { $ship ->
        [aircraft_carrier] keinen
        [cruiser] keinen
        [destroyer] keinen
       *[other] kein
    } { ship }
    .ihn = { $ship ->
        [aircraft_carrier] ihn
        [cruiser] ihn
        [destroyer] ihn
       *[other] es
    }
    .plural = { $ship ->
        [battleship] Schlachtschiffe
        [submarine] U-Boote
        [patrol_boat] Patrouillenboote
       *[other] { ship }
    }
ship_title = { ship }
ship_initial = { $ship ->
    [aircraft_carrier] F
    [battleship] S
    [cruiser] K
    [destroyer] Z
    [submarine] U
   *[patrol_boat] P
}
weapon = { $weapon ->
        [barrage] Sperrfeuer
        [strike] Bomber
        [torpedo] Torpedo
        [broadside] Breitseite
       *[sonar] Sonar
    }
    .der = { $weapon ->
        [strike] der
        [torpedo] der
        [broadside] die
       *[other] das
    } { weapon }
    .title = { $weapon ->
        [strike] Der
        [torpedo] Der
        [broadside] Die
       *[other] Das
    } { weapon }
    .den = { $weapon ->
        [strike] den
        [torpedo] den
        [broadside] die
       *[other] das
    } { weapon }
    .dein_title = { $weapon ->
        [broadside] Deine
       *[other] Dein
    } { weapon }
    .keinen = { $weapon ->
        [strike] keinen
        [torpedo] keinen
        [broadside] keine
       *[other] kein
    } { weapon }
weapon_title = { weapon }
# The rank itself has no gender. The attributes name the officer.
rank = { $rank ->
        [cadet] Kadett
        [lieutenant] Leutnant
        [captain] Kapitän
        [commodore] Kommodore
       *[admiral] Admiral
    }
    .officer = { $rank ->
        [lieutenant] Leutnantin
        [admiral] Admiralin
       *[other] { rank }
    }
    .der = { $rank ->
        [lieutenant] die Leutnantin
        [admiral] die Admiralin
       *[other] der { rank }
    }
    .title = { $rank ->
        [lieutenant] Die Leutnantin
        [admiral] Die Admiralin
       *[other] Der { rank }
    }
    .den = { $rank ->
        [cadet] den Kadetten
        [lieutenant] die Leutnantin
        [admiral] die Admiralin
       *[other] den { rank }
    }
    .dem = { $rank ->
        [cadet] dem Kadetten
        [lieutenant] der Leutnantin
        [admiral] der Admiralin
       *[other] dem { rank }
    }
    .des = { $rank ->
        [cadet] des Kadetten
        [lieutenant] der Leutnantin
        [admiral] der Admiralin
       *[other] des { rank }s
    }

list_separator = {", "}
list_and = { $items } und { $last }
list_or = { $items } oder { $last }

officer = { rank.officer }
rival = { $rank ->
        [none] { $name }
       *[other] { rank.der }
    }
    .den = { $rank ->
        [none] { $name }
       *[other] { rank.den }
    }
    .dem = { $rank ->
        [none] { $name }
       *[other] { rank.dem }
    }
    .des = { $rank ->
        [none] von { $name }
       *[other] { rank.des }
    }
rival_title = { $rank ->
    [none] { $name }
   *[other] { rank.title }
}
ship_place = { $way ->
    [horizontal] { $head } waagerecht
   *[vertical] { $head } senkrecht
}
turn_count = { $turn ->
        [salvo] { $turns ->
            [one] { $turns } Salve
           *[other] { $turns } Salven
        }
        [turn] { $turns ->
            [one] { $turns } Zug
           *[other] { $turns } Züge
        }
       *[shot] { $turns ->
            [one] { $turns } Schuss
           *[other] { $turns } Schüsse
        }
    }
    .dative = { $turn ->
        [salvo] { $turns ->
            [one] { $turns } Salve
           *[other] { $turns } Salven
        }
        [turn] { $turns ->
            [one] { $turns } Zug
           *[other] { $turns } Zügen
        }
       *[shot] { $turns ->
            [one] { $turns } Schuss
           *[other] { $turns } Schüssen
        }
    }
# So many $shots, after "mit", "nach" or "bei".
shots_dative = { $shots ->
    [one] { $shots } Schuss
   *[other] { $shots } Schüssen
}
ship_count = { $count ->
    [one] { $count } { ship }
   *[other] { $count } { ship.plural }
}
ship_placed = { ship.der } auf { ship_place }
name_of_seat = { $who ->
    [you] Du
    [enemy] Gegner
   *[named] { $name }
}
name_of_waters = { $who ->
    [you] Deine Flotte
    [enemy] Feindgewässer
   *[named] Flotte von { $name }
}
name_of_preset = { $preset ->
    [original] Original
    [classic] Klassisch
    [board_game] Brettspiel
    [ranging] Peilung
    [schiffe_versenken] Schiffe versenken
    [large_sea] Weites Meer
    [arsenal] Arsenal
    [salvo] Salve
   *[sea_battle] Seeschlacht
}
name_by_play = { $preset ->
    [original] Trefferserie
    [classic] Zug um Zug
    [board_game] Brettspiel
    [ranging] Peilung
    [schiffe_versenken] Volles Meer
    [large_sea] Weites Meer
    [arsenal] Arsenal
    [salvo] Salve
   *[sea_battle] Auf Distanz
}
name_of_sized_play = { $size } · { $name }
name_of_own_fleet = Flotte { $lengths }
name_of_fleet = { $fleet ->
    [russian] russische Flotte
   *[classic] klassische Flotte
}
name_of_turns = { $turns ->
    [salvo] Salve
   *[alternate] abwechselnd
}
name_of_fixed_salvo = { $shots }er-Salven
name_of_hits = { $hits ->
    [named] Treffer benannt
   *[hidden] Wracks verdeckt
}
name_of_misses = { $misses ->
    [near] Nähe gemeldet
   *[range] Abstände
}
name_of_apart = Schiffe getrennt
name_of_islands = Inseln
name_of_opener = { $opener ->
    [second] Gegner beginnt
   *[toss] Beginn per Los
}
name_of_arsenal = Arsenal
name_of_aid = { $aid ->
    [shot] Extraschuss
    [range] Abstände
   *[marks] Marker
}
name_of_preset_rules = { $naming ->
    [play] { $size }, { name_by_play }
   *[typed] { $size }, Variante { name_of_preset }
}
name_of_house_rules = { $size }, { $details }
name_of_first_player = Spieler 1
name_of_game = { $game ->
    [last] deine letzte Partie
    [imported] die importierte Partie
   *[numbered] Partie { $number }
}
name_of_range = { $least } bis { $most }
