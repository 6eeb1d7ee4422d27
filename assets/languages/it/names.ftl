# .the, .title, .of, .to and .a have the article. .your has the possessive. .ending ends an adjective.
ship = { $ship ->
        [aircraft_carrier] portaerei
        [battleship] corazzata
        [cruiser] incrociatore
        [destroyer] torpediniera
        [submarine] sommergibile
       *[patrol_boat] motovedetta
    }
    .the = { $ship ->
        [cruiser] l’{ ship }
        [submarine] il { ship }
       *[other] la { ship }
    }
    .title = { $ship ->
        [cruiser] L’{ ship }
        [submarine] Il { ship }
       *[other] La { ship }
    }
    .of = { $ship ->
        [cruiser] dell’{ ship }
        [submarine] del { ship }
       *[other] della { ship }
    }
    .a = { $ship ->
        [cruiser] un { ship }
        [submarine] un { ship }
       *[other] una { ship }
    }
    .your = { $ship ->
        [cruiser] il tuo { ship }
        [submarine] il tuo { ship }
       *[other] la tua { ship }
    }
    .your_title = { $ship ->
        [cruiser] Il tuo { ship }
        [submarine] Il tuo { ship }
       *[other] La tua { ship }
    }
    .plural = { $ship ->
        [aircraft_carrier] portaerei
        [battleship] corazzate
        [cruiser] incrociatori
        [destroyer] torpediniere
        [submarine] sommergibili
       *[patrol_boat] motovedette
    }
    .ending = { $ship ->
        [cruiser] o
        [submarine] o
       *[other] a
    }
ship_title = { $ship ->
    [aircraft_carrier] Portaerei
    [battleship] Corazzata
    [cruiser] Incrociatore
    [destroyer] Torpediniera
    [submarine] Sommergibile
   *[patrol_boat] Motovedetta
}
ship_initial = { $ship ->
    [aircraft_carrier] P
    [battleship] C
    [cruiser] I
    [destroyer] T
    [submarine] S
   *[patrol_boat] M
}
weapon = { $weapon ->
        [barrage] raffica
        [strike] raid
        [torpedo] siluro
        [broadside] bordata
       *[sonar] sonar
    }
    .the = { $weapon ->
        [barrage] la { weapon }
        [broadside] la { weapon }
       *[other] il { weapon }
    }
    .title = { $weapon ->
        [barrage] La { weapon }
        [broadside] La { weapon }
       *[other] Il { weapon }
    }
    .a = { $weapon ->
        [barrage] una { weapon }
        [broadside] una { weapon }
       *[other] un { weapon }
    }
    .your_title = { $weapon ->
        [barrage] La tua { weapon }
        [broadside] La tua { weapon }
       *[other] Il tuo { weapon }
    }
    .ending = { $weapon ->
        [barrage] a
        [broadside] a
       *[other] o
    }
weapon_title = { $weapon ->
    [barrage] Raffica
    [strike] Raid
    [torpedo] Siluro
    [broadside] Bordata
   *[sonar] Sonar
}
rank = { $rank ->
        [cadet] Cadetto
        [lieutenant] Tenente
        [captain] Capitano
        [commodore] Commodoro
       *[admiral] Ammiraglio
    }
    .the = { $rank ->
        [lieutenant] la { rank }
        [admiral] l’{ rank }
       *[other] il { rank }
    }
    .title = { $rank ->
        [lieutenant] La { rank }
        [admiral] L’{ rank }
       *[other] Il { rank }
    }
    .of = { $rank ->
        [lieutenant] della { rank }
        [admiral] dell’{ rank }
       *[other] del { rank }
    }
    .to = { $rank ->
        [lieutenant] alla { rank }
        [admiral] all’{ rank }
       *[other] al { rank }
    }

list_separator = {", "}
list_and = { $items } e { $last }
list_or = { $items } o { $last }

rival = { $rank ->
        [none] { $name }
       *[other] { rank.the }
    }
    .of = { $rank ->
        [none] di { $name }
       *[other] { rank.of }
    }
    .to = { $rank ->
        [none] a { $name }
       *[other] { rank.to }
    }
officer = { rank }
rival_title = { $rank ->
    [none] { $name }
   *[other] { rank.title }
}
ship_place = { $way ->
    [horizontal] { $head } orizzontale
   *[vertical] { $head } verticale
}
turn_count = { $turn ->
    [salvo] { $turns ->
        [one] { $turns } salva
       *[other] { $turns } salve
    }
    [turn] { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }
   *[shot] { $turns ->
        [one] { $turns } tiro
       *[other] { $turns } tiri
    }
}
ship_count = { $count ->
    [one] { ship.a }
   *[other] { $count } { ship.plural }
}
ship_placed = { ship.the } in { ship_place }
name_of_seat = { $who ->
    [you] Tu
    [enemy] Nemico
   *[named] { $name }
}
name_of_waters = { $who ->
    [you] La tua flotta
    [enemy] Acque nemiche
   *[named] Flotta di { $name }
}
name_of_preset = { $preset ->
    [original] Originale
    [classic] Classica
    [board_game] Da tavolo
    [ranging] Distanze
    [schiffe_versenken] Schiffe versenken
    [large_sea] Mare grande
    [arsenal] Arsenale
    [salvo] Salva
   *[sea_battle] Scontro navale
}
name_by_play = { $preset ->
    [original] Mano calda
    [classic] Un tiro a testa
    [board_game] Da tavolo
    [ranging] Distanze
    [schiffe_versenken] Mare affollato
    [large_sea] Mare grande
    [arsenal] Arsenale
    [salvo] Salva
   *[sea_battle] Navi separate
}
name_of_sized_play = { $size } · { $name }
name_of_own_fleet = flotta { $lengths }
name_of_fleet = { $fleet ->
    [russian] flotta russa
   *[classic] flotta classica
}
name_of_turns = { $turns ->
    [salvo] salva
   *[alternate] turni alterni
}
name_of_fixed_salvo = salve da { $shots }
name_of_hits = { $hits ->
    [named] centri con nome
   *[hidden] relitti nascosti
}
name_of_misses = { $misses ->
    [near] vicinanza
   *[range] distanze
}
name_of_apart = navi separate
name_of_islands = isole
name_of_opener = { $opener ->
    [second] apre il nemico
   *[toss] apertura a sorte
}
name_of_arsenal = arsenale
name_of_aid = { $aid ->
    [shot] un tiro in più
    [range] distanze
   *[marks] segni
}
name_of_preset_rules = { $naming ->
    [play] { $size }, { name_by_play }
   *[typed] { $size }, variante { name_of_preset }
}
name_of_house_rules = { $size }, { $details }
name_of_first_player = Giocatore 1
name_of_game = { $game ->
        [last] la tua ultima partita
        [imported] la partita importata
       *[numbered] la partita { $number }
    }
    .of = del{ name_of_game }
name_of_range = da { $least } a { $most }
