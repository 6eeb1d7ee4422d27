# .the, .of and .to have the article, contracted where it must be. .ending ends an adjective.
ship = { $ship ->
        [aircraft_carrier] portaaviones
        [battleship] acorazado
        [cruiser] crucero
        [destroyer] destructor
        [submarine] submarino
       *[patrol_boat] lancha
    }
    .the = { $ship ->
        [patrol_boat] la { ship }
       *[other] el { ship }
    }
    .title = { $ship ->
        [patrol_boat] La { ship }
       *[other] El { ship }
    }
    .of = { $ship ->
        [patrol_boat] de la { ship }
       *[other] del { ship }
    }
    .a = { $ship ->
        [patrol_boat] una { ship }
       *[other] un { ship }
    }
    .plural = { $ship ->
        [aircraft_carrier] portaaviones
        [battleship] acorazados
        [cruiser] cruceros
        [destroyer] destructores
        [submarine] submarinos
       *[patrol_boat] lanchas
    }
    .ending = { $ship ->
        [patrol_boat] a
       *[other] o
    }
ship_title = { $ship ->
    [aircraft_carrier] Portaaviones
    [battleship] Acorazado
    [cruiser] Crucero
    [destroyer] Destructor
    [submarine] Submarino
   *[patrol_boat] Lancha
}
ship_initial = { $ship ->
    [aircraft_carrier] P
    [battleship] A
    [cruiser] C
    [destroyer] D
    [submarine] S
   *[patrol_boat] L
}
weapon = { $weapon ->
        [barrage] bombardeo
        [strike] avión
        [torpedo] torpedo
        [broadside] andanada
       *[sonar] sonar
    }
    .the = { $weapon ->
        [broadside] la { weapon }
       *[other] el { weapon }
    }
    .title = { $weapon ->
        [broadside] La { weapon }
       *[other] El { weapon }
    }
    .a = { $weapon ->
        [broadside] una { weapon }
       *[other] un { weapon }
    }
    .ending = { $weapon ->
        [broadside] a
       *[other] o
    }
weapon_title = { $weapon ->
    [barrage] Bombardeo
    [strike] Avión
    [torpedo] Torpedo
    [broadside] Andanada
   *[sonar] Sonar
}
rank = { $rank ->
        [cadet] Cadete
        [lieutenant] Teniente
        [captain] Capitán
        [commodore] Comodoro
       *[admiral] Almirante
    }
    .the = { $rank ->
        [lieutenant] la { rank }
        [admiral] la { rank }
       *[other] el { rank }
    }
    .title = { $rank ->
        [lieutenant] La { rank }
        [admiral] La { rank }
       *[other] El { rank }
    }
    .of = { $rank ->
        [lieutenant] de la { rank }
        [admiral] de la { rank }
       *[other] del { rank }
    }
    .to = { $rank ->
        [lieutenant] a la { rank }
        [admiral] a la { rank }
       *[other] al { rank }
    }

list_separator = {", "}
list_and = { $items } y { $last }
list_or = { $items } o { $last }

officer = { rank }
rival = { $rank ->
        [none] { $name }
       *[other] { rank.the }
    }
    .of = { $rank ->
        [none] de { $name }
       *[other] { rank.of }
    }
    .to = { $rank ->
        [none] a { $name }
       *[other] { rank.to }
    }
rival_title = { $rank ->
    [none] { $name }
   *[other] { rank.title }
}
ship_place = { $way ->
    [horizontal] { $head } horizontal
   *[vertical] { $head } vertical
}
turn_count = { $turn ->
    [salvo] { $turns ->
        [one] { $turns } salva
       *[other] { $turns } salvas
    }
    [turn] { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
   *[shot] { $turns ->
        [one] { $turns } disparo
       *[other] { $turns } disparos
    }
}
ship_count = { $count ->
    [one] { ship.a }
   *[other] { $count } { ship.plural }
}
ship_placed = { ship.the } en { ship_place }
name_of_seat = { $who ->
    [you] Tú
    [enemy] Enemigo
   *[named] { $name }
}
name_of_waters = { $who ->
    [you] Tu flota
    [enemy] Aguas enemigas
   *[named] Flota de { $name }
}
name_of_preset = { $preset ->
    [original] Original
    [classic] Clásica
    [board_game] Juego de mesa
    [ranging] Distancias
    [schiffe_versenken] Schiffe versenken
    [large_sea] Mar grande
    [arsenal] Arsenal
    [salvo] Salva
   *[sea_battle] Combate naval
}
name_by_play = { $preset ->
    [original] En racha
    [classic] Tiro a tiro
    [board_game] Juego de mesa
    [ranging] Distancias
    [schiffe_versenken] Mar repleto
    [large_sea] Mar grande
    [arsenal] Arsenal
    [salvo] Salva
   *[sea_battle] Sin tocarse
}
name_of_sized_play = { $size } · { $name }
name_of_own_fleet = flota { $lengths }
name_of_fleet = { $fleet ->
    [russian] flota rusa
   *[classic] flota clásica
}
name_of_turns = { $turns ->
    [salvo] salva
   *[alternate] turnos alternos
}
name_of_fixed_salvo = salvas de { $shots }
name_of_hits = { $hits ->
    [named] impactos con nombre
   *[hidden] hundidos ocultos
}
name_of_misses = { $misses ->
    [near] cercanía
   *[range] distancias
}
name_of_apart = barcos separados
name_of_islands = islas
name_of_opener = { $opener ->
    [second] empieza el rival
   *[toss] inicio por sorteo
}
name_of_arsenal = arsenal
name_of_aid = { $aid ->
    [shot] un disparo extra
    [range] distancias
   *[marks] marcas
}
name_of_preset_rules = { $naming ->
    [play] { $size }, { name_by_play }
   *[typed] { $size }, variante { name_of_preset }
}
name_of_house_rules = { $size }, { $details }
name_of_first_player = Jugador 1
name_of_game = { $game ->
    [last] tu última partida
    [imported] la partida importada
   *[numbered] la partida { $number }
}
name_of_range = de { $least } a { $most }
