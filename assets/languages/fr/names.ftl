# .the, .title, .of and .a have the article. .hit, .sunk and .enemy agree with the ship.
ship = { $ship ->
    [aircraft_carrier] porte-avions
    [battleship] cuirassé
    [cruiser] croiseur
    [destroyer] torpilleur
    [submarine] sous-marin
   *[patrol_boat] vedette
}
    .the = { $ship ->
        [patrol_boat] la { ship }
       *[other] le { ship }
    }
    .title = { $ship ->
        [patrol_boat] La { ship }
       *[other] Le { ship }
    }
    .of = { $ship ->
        [patrol_boat] de la { ship }
       *[other] du { ship }
    }
    .a = { $ship ->
        [patrol_boat] une { ship }
       *[other] un { ship }
    }
    .plural = { $ship ->
        [aircraft_carrier] porte-avions
       *[other] { ship }s
    }
    .hit = { $ship ->
        [patrol_boat] touchée
       *[other] touché
    }
    .sunk = { $ship ->
        [patrol_boat] coulée
       *[other] coulé
    }
    .enemy = { $ship ->
        [patrol_boat] { ship_title } ennemie
       *[other] { ship_title } ennemi
    }
ship_title = { $ship ->
    [aircraft_carrier] Porte-avions
    [battleship] Cuirassé
    [cruiser] Croiseur
    [destroyer] Torpilleur
    [submarine] Sous-marin
   *[patrol_boat] Vedette
}
ship_initial = { $ship ->
    [aircraft_carrier] P
    [battleship] C
    [cruiser] R
    [destroyer] T
    [submarine] S
   *[patrol_boat] V
}
weapon = { $weapon ->
    [barrage] barrage
    [strike] raid
    [torpedo] torpille
    [broadside] bordée
   *[sonar] sonar
}
    .the = { $weapon ->
        [torpedo] la { weapon }
        [broadside] la { weapon }
       *[other] le { weapon }
    }
    .title = { $weapon ->
        [torpedo] La { weapon }
        [broadside] La { weapon }
       *[other] Le { weapon }
    }
    .a = { $weapon ->
        [torpedo] une { weapon }
        [broadside] une { weapon }
       *[other] un { weapon }
    }
weapon_title = { $weapon ->
    [barrage] Barrage
    [strike] Raid
    [torpedo] Torpille
    [broadside] Bordée
   *[sonar] Sonar
}
# The bare rank may be the player's. The attributes name the officer.
rank = { $rank ->
    [cadet] Cadet
    [lieutenant] Lieutenant
    [captain] Capitaine
    [commodore] Commodore
   *[admiral] Amiral
}
    .officer = { $rank ->
        [lieutenant] Lieutenante
        [admiral] Amirale
       *[other] { rank }
    }
    .the = { $rank ->
        [lieutenant] la Lieutenante
        [admiral] l’Amirale
       *[other] le { rank }
    }
    .title = { $rank ->
        [lieutenant] La Lieutenante
        [admiral] L’Amirale
       *[other] Le { rank }
    }
    .of = { $rank ->
        [lieutenant] de la Lieutenante
        [admiral] de l’Amirale
       *[other] du { rank }
    }

list_separator = {", "}
list_and = { $items } et { $last }
list_or = { $items } ou { $last }

rival = { $rank ->
    [none] { $name }
   *[other] { rank.the }
}
officer = { rank.officer }
rival_title = { $rank ->
    [none] { $name }
   *[other] { rank.title }
}
ship_place = { $way ->
    [horizontal] { $head } à l’horizontale
   *[vertical] { $head } à la verticale
}
turn_count = { $turn ->
    [salvo] { $turns ->
        [one] { $turns } salve
       *[other] { $turns } salves
    }
    [turn] { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
   *[shot] { $turns ->
        [one] { $turns } tir
       *[other] { $turns } tirs
    }
}
ship_count = { $count ->
    [1] { ship.a }
    [one] { $count } { ship }
   *[other] { $count } { ship.plural }
}
ship_placed = { ship.the } en { ship_place }
name_of_seat = { $who ->
    [you] Vous
    [enemy] Ennemi
   *[named] { $name }
}
name_of_waters = { $who ->
    [you] Votre flotte
    [enemy] Eaux ennemies
   *[named] Flotte : { $name }
}
name_of_preset = { $preset ->
    [original] Originale
    [classic] Classique
    [board_game] Jeu de société
    [ranging] Télémétrie
    [schiffe_versenken] Schiffe versenken
    [large_sea] Grand large
    [arsenal] Arsenal
    [salvo] Salve
   *[sea_battle] Combat naval
}
name_by_play = { $preset ->
    [original] Tirs en série
    [classic] Coup pour coup
    [board_game] Jeu de société
    [ranging] Télémétrie
    [schiffe_versenken] Mer encombrée
    [large_sea] Grand large
    [arsenal] Arsenal
    [salvo] Salve
   *[sea_battle] Sans contact
}
name_of_sized_play = { $size } · { $name }
name_of_own_fleet = flotte { $lengths }
name_of_fleet = { $fleet ->
    [russian] flotte russe
   *[classic] flotte classique
}
name_of_turns = { $turns ->
    [salvo] salve
   *[alternate] tours alternés
}
name_of_fixed_salvo = salves de { $shots }
name_of_hits = { $hits ->
    [named] impacts nommés
   *[hidden] épaves cachées
}
name_of_misses = { $misses ->
    [near] navires en vue
   *[range] distances
}
name_of_apart = navires espacés
name_of_islands = îles
name_of_opener = { $opener ->
    [second] l’adversaire commence
   *[toss] pile ou face
}
name_of_arsenal = arsenal
name_of_aid = { $aid ->
    [shot] un tir de plus
    [range] les distances
   *[marks] les repères
}
name_of_preset_rules = { $naming ->
    [play] { $size }, { name_by_play }
   *[typed] { $size }, variante { name_of_preset }
}
name_of_house_rules = { $size }, { $details }
name_of_first_player = Joueur 1
name_of_game = { $game ->
    [last] votre dernière partie
    [imported] la partie importée
   *[numbered] la partie { $number }
}
name_of_range = de { $least } à { $most }

# Won and lost, wherever a record gives both.
wins_and_losses = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
}
