ship = { $ship ->
        [aircraft_carrier] porta-aviões
        [battleship] encouraçado
        [cruiser] cruzador
        [destroyer] destróier
        [submarine] submarino
       *[patrol_boat] barco-patrulha
    }
    .plural = { $ship ->
        [aircraft_carrier] porta-aviões
        [battleship] encouraçados
        [cruiser] cruzadores
        [destroyer] destróieres
        [submarine] submarinos
       *[patrol_boat] barcos-patrulha
    }
ship_title = { $ship ->
    [aircraft_carrier] Porta-aviões
    [battleship] Encouraçado
    [cruiser] Cruzador
    [destroyer] Destróier
    [submarine] Submarino
   *[patrol_boat] Barco-patrulha
}
ship_initial = { $ship ->
    [aircraft_carrier] P
    [battleship] E
    [cruiser] C
    [destroyer] D
    [submarine] S
   *[patrol_boat] B
}
weapon = { $weapon ->
    [barrage] bombardeio
    [strike] rasante
    [torpedo] torpedo
    [broadside] canhonaço
   *[sonar] sonar
}
weapon_title = { $weapon ->
    [barrage] Bombardeio
    [strike] Rasante
    [torpedo] Torpedo
    [broadside] Canhonaço
   *[sonar] Sonar
}
# The attributes are the officer, with the article. .title begins a sentence.
rank = { $rank ->
        [cadet] Cadete
        [lieutenant] Tenente
        [captain] Capitão
        [commodore] Comodoro
       *[admiral] Almirante
    }
    .the = { $rank ->
        [cadet] o Cadete
        [lieutenant] a Tenente
        [captain] o Capitão
        [commodore] o Comodoro
       *[admiral] a Almirante
    }
    .title = { $rank ->
        [cadet] O Cadete
        [lieutenant] A Tenente
        [captain] O Capitão
        [commodore] O Comodoro
       *[admiral] A Almirante
    }
    .of = { $rank ->
        [cadet] do Cadete
        [lieutenant] da Tenente
        [captain] do Capitão
        [commodore] do Comodoro
       *[admiral] da Almirante
    }

list_separator = {", "}
list_and = { $items } e { $last }
list_or = { $items } ou { $last }

officer = { rank }
rival = { $rank ->
        [none] { $name }
       *[other] { rank.the }
    }
    .of = { $rank ->
        [none] de { $name }
       *[other] { rank.of }
    }
rival_title = { $rank ->
    [none] { $name }
   *[other] { rank.title }
}
ship_place = { $way ->
    [horizontal] { $head } na horizontal
   *[vertical] { $head } na vertical
}
turn_count = { $turn ->
    [salvo] { $turns ->
        [0] { $turns } salvas
        [one] { $turns } salva
       *[other] { $turns } salvas
    }
    [turn] { $turns ->
        [0] { $turns } turnos
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
   *[shot] { $turns ->
        [0] { $turns } tiros
        [one] { $turns } tiro
       *[other] { $turns } tiros
    }
}
ship_count = { $count ->
    [0] nenhum { ship }
    [one] um { ship }
   *[other] { $count } { ship.plural }
}
ship_placed = o { ship } em { ship_place }
name_of_seat = { $who ->
    [you] Você
    [enemy] Inimigo
   *[named] { $name }
}
name_of_waters = { $who ->
    [you] Sua frota
    [enemy] Águas inimigas
   *[named] Frota de { $name }
}
name_of_preset = { $preset ->
    [original] Original
    [classic] Clássico
    [board_game] Jogo de tabuleiro
    [ranging] Distâncias
    [schiffe_versenken] Schiffe versenken
    [large_sea] Mar grande
    [arsenal] Arsenal
    [salvo] Salva
   *[sea_battle] Batalha no mar
}
name_by_play = { $preset ->
    [original] Mão quente
    [classic] Tiro por tiro
    [board_game] De tabuleiro
    [ranging] Distâncias
    [schiffe_versenken] Mar lotado
    [large_sea] Mar grande
    [arsenal] Arsenal
    [salvo] Salva
   *[sea_battle] Sem encostar
}
name_of_sized_play = { $size } · { $name }
name_of_own_fleet = frota { $lengths }
name_of_fleet = { $fleet ->
    [russian] frota russa
   *[classic] frota clássica
}
name_of_turns = { $turns ->
    [salvo] salva
   *[alternate] turnos alternados
}
name_of_fixed_salvo = salvas de { $shots }
name_of_hits = { $hits ->
    [named] acertos com nome
   *[hidden] destroços ocultos
}
name_of_misses = { $misses ->
    [near] proximidade
   *[range] distâncias
}
name_of_apart = navios separados
name_of_islands = ilhas
name_of_opener = { $opener ->
    [second] atirando depois
   *[toss] sorteio inicial
}
name_of_arsenal = arsenal
name_of_aid = { $aid ->
    [shot] um tiro extra
    [range] distâncias
   *[marks] marcas
}
name_of_preset_rules = { $naming ->
    [play] { $size }, { name_by_play }
   *[typed] { $size }, modo { name_of_preset }
}
name_of_house_rules = { $size }, { $details }
# No article, so that it can be a title, or follow "a" and "da".
name_of_first_player = Jogador 1
name_of_game = { $game ->
    [last] sua última partida
    [imported] partida importada
   *[numbered] partida { $number }
}
name_of_range = { $least } a { $most }

## Counts that many messages share, each named after its value. Zero takes the plural.

n_shots = { $shots ->
    [0] { $shots } tiros
    [one] { $shots } tiro
   *[other] { $shots } tiros
}
n_hits = { $hits ->
    [0] { $hits } acertos
    [one] { $hits } acerto
   *[other] { $hits } acertos
}
n_ships = { $ships ->
    [0] { $ships } navios
    [one] { $ships } navio
   *[other] { $ships } navios
}
n_games = { $games ->
    [0] { $games } partidas
    [one] { $games } partida
   *[other] { $games } partidas
}
n_wins = { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}
n_losses = { $losses ->
    [0] { $losses } derrotas
    [one] { $losses } derrota
   *[other] { $losses } derrotas
}
n_stars = { $stars ->
    [0] { $stars } estrelas
    [one] { $stars } estrela
   *[other] { $stars } estrelas
}
n_length = { $length ->
    [one] { $length } casa
   *[other] { $length } casas
}
