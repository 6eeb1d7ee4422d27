# .ending makes a word agree with the ship: ваш, ваша; убит, убита.
ship = { $ship ->
    [aircraft_carrier] авианосец
    [battleship] линкор
    [cruiser] крейсер
    [destroyer] эсминец
    [submarine] подлодка
   *[patrol_boat] катер
}
    .acc = { $ship ->
        [submarine] подлодку
       *[other] { ship }
    }
    .gen = { $ship ->
        [aircraft_carrier] авианосца
        [battleship] линкора
        [cruiser] крейсера
        [destroyer] эсминца
        [submarine] подлодки
       *[patrol_boat] катера
    }
    .ending = { $ship ->
        [submarine] а
       *[other] {""}
    }
ship_title = { $ship ->
    [aircraft_carrier] Авианосец
    [battleship] Линкор
    [cruiser] Крейсер
    [destroyer] Эсминец
    [submarine] Подлодка
   *[patrol_boat] Катер
}
# Катер has К, so крейсер takes its second letter.
ship_initial = { $ship ->
    [aircraft_carrier] А
    [battleship] Л
    [cruiser] Р
    [destroyer] Э
    [submarine] П
   *[patrol_boat] К
}
weapon = { $weapon ->
    [barrage] шквал
    [strike] авиаудар
    [torpedo] торпеда
    [broadside] канонада
   *[sonar] сонар
}
    .acc = { $weapon ->
        [torpedo] торпеду
        [broadside] канонаду
       *[other] { weapon }
    }
    .gen = { $weapon ->
        [barrage] шквала
        [strike] авиаудара
        [torpedo] торпеды
        [broadside] канонады
       *[sonar] сонара
    }
    .ins = { $weapon ->
        [barrage] шквалом
        [strike] авиаударом
        [torpedo] торпедой
        [broadside] канонадой
       *[sonar] сонаром
    }
    .ending = { $weapon ->
        [torpedo] а
        [broadside] а
       *[other] {""}
    }
weapon_title = { $weapon ->
    [barrage] Шквал
    [strike] Авиаудар
    [torpedo] Торпеда
    [broadside] Канонада
   *[sonar] Сонар
}
# Every rank declines alike. The genitive is also the accusative.
rank = { $rank ->
    [cadet] Курсант
    [lieutenant] Лейтенант
    [captain] Капитан
    [commodore] Коммодор
   *[admiral] Адмирал
}
    .gen = { rank }а
    .dat = { rank }у
    .ins = { rank }ом

list_separator = {", "}
list_and = { $items } и { $last }
list_or = { $items } или { $last }

# A name does not decline, so «игрок» takes the case for it.
officer = { rank }
rival = { $rank ->
    [none] { $name }
   *[other] { rank }
}
    .gen = { $rank ->
        [none] игрока { $name }
       *[other] { rank.gen }
    }
    .dat = { $rank ->
        [none] игроку { $name }
       *[other] { rank.dat }
    }
    .ins = { $rank ->
        [none] игроком { $name }
       *[other] { rank.ins }
    }
rival_title = { rival }
ship_place = { $way ->
    [horizontal] { $head } по горизонтали
   *[vertical] { $head } по вертикали
}
turn_count = { $turn ->
    [salvo] { $turns ->
        [one] { $turns } залп
        [few] { $turns } залпа
        [many] { $turns } залпов
       *[other] { $turns } залпа
    }
    [turn] { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }
   *[shot] { $turns ->
        [one] { $turns } выстрел
        [few] { $turns } выстрела
        [many] { $turns } выстрелов
       *[other] { $turns } выстрела
    }
}
    .gen = { $turn ->
        [salvo] { $turns ->
            [one] { $turns } залпа
            [few] { $turns } залпов
            [many] { $turns } залпов
           *[other] { $turns } залпа
        }
        [turn] { $turns ->
            [one] { $turns } хода
            [few] { $turns } ходов
            [many] { $turns } ходов
           *[other] { $turns } хода
        }
       *[shot] { $turns ->
            [one] { $turns } выстрела
            [few] { $turns } выстрелов
            [many] { $turns } выстрелов
           *[other] { $turns } выстрела
        }
    }
ship_count = { $count ->
    [1] { ship }
    [one] { $count } { ship }
    [few] { $count } { ship.gen }
    [many] { $count } { $ship ->
        [aircraft_carrier] авианосцев
        [battleship] линкоров
        [cruiser] крейсеров
        [destroyer] эсминцев
        [submarine] подлодок
       *[patrol_boat] катеров
    }
   *[other] { $count } { ship.gen }
}
ship_placed = { ship } на { ship_place }
    .acc = { ship.acc } на { ship_place }
name_of_seat = { $who ->
    [you] Вы
    [enemy] Противник
   *[named] { $name }
}
name_of_waters = { $who ->
    [you] Ваш флот
    [enemy] Воды противника
   *[named] Флот: { $name }
}
# These are typed in commands.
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
name_by_play = { $preset ->
    [original] До промаха
    [classic] По очереди
    [board_game] Настольная
    [ranging] Пристрелка
    [schiffe_versenken] Тесное море
    [large_sea] Большое море
    [arsenal] Арсенал
    [salvo] Залп
   *[sea_battle] Как в школе
}
name_of_sized_play = { $size } · { $name }
name_of_own_fleet = флот { $lengths }
name_of_fleet = { $fleet ->
    [russian] русский флот
   *[classic] классический флот
}
name_of_turns = { $turns ->
    [salvo] залпы
   *[alternate] по очереди
}
name_of_fixed_salvo = залпы по { $shots }
name_of_hits = { $hits ->
    [named] попадания с типом
   *[hidden] убитые скрыты
}
name_of_misses = { $misses ->
    [near] промахи «рядом»
   *[range] дистанции
}
name_of_apart = корабли врозь
name_of_islands = острова
name_of_opener = { $opener ->
    [second] первый ход чужой
   *[toss] жребий
}
name_of_arsenal = арсенал
name_of_aid = { $aid ->
    [shot] лишний выстрел
    [range] дистанции
   *[marks] отметки
}
name_of_preset_rules = { $naming ->
    [play] { $size }, «{ name_by_play }»
   *[typed] { $size }, правила { name_of_preset }
}
name_of_house_rules = { $size }, { $details }
name_of_first_player = Игрок 1
name_of_game = { $game ->
    [last] последняя партия
    [imported] импортированная партия
   *[numbered] партия { $number }
}
    .gen = { $game ->
        [last] последней партии
        [imported] импортированной партии
       *[numbered] партии { $number }
    }
name_of_range = от { $least } до { $most }

## Counts with their nouns. Each is named after the value that it counts.

n_shots = { $shots ->
    [one] { $shots } выстрел
    [few] { $shots } выстрела
    [many] { $shots } выстрелов
   *[other] { $shots } выстрела
}
    .gen = { $shots ->
        [one] { $shots } выстрела
        [few] { $shots } выстрелов
        [many] { $shots } выстрелов
       *[other] { $shots } выстрела
    }
n_hits = { $hits ->
    [one] { $hits } попадание
    [few] { $hits } попадания
    [many] { $hits } попаданий
   *[other] { $hits } попадания
}
n_misses = { $misses ->
    [one] { $misses } промах
    [few] { $misses } промаха
    [many] { $misses } промахов
   *[other] { $misses } промаха
}
n_ships = { $ships ->
    [one] { $ships } корабль
    [few] { $ships } корабля
    [many] { $ships } кораблей
   *[other] { $ships } корабля
}
n_games = { $games ->
    [one] { $games } партия
    [few] { $games } партии
    [many] { $games } партий
   *[other] { $games } партии
}
    .acc = { $games ->
        [one] { $games } партию
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }
n_wins = { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
    [many] { $wins } побед
   *[other] { $wins } победы
}
n_losses = { $losses ->
    [one] { $losses } поражение
    [few] { $losses } поражения
    [many] { $losses } поражений
   *[other] { $losses } поражения
}
n_stars = { $stars ->
    [one] { $stars } звезда
    [few] { $stars } звезды
    [many] { $stars } звёзд
   *[other] { $stars } звезды
}
n_length = { $length ->
    [one] { $length } клетка
    [few] { $length } клетки
    [many] { $length } клеток
   *[other] { $length } клетки
}
n_count_cells = { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
    [many] { $count } клеток
   *[other] { $count } клетки
}
n_price = { $price ->
    [one] { $price } заряд
    [few] { $price } заряда
    [many] { $price } зарядов
   *[other] { $price } заряда
}
n_charge = { $charge ->
    [one] { $charge } заряд
    [few] { $charge } заряда
    [many] { $charge } зарядов
   *[other] { $charge } заряда
}
n_days = { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
}
n_times = { $times ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
}
# In the genitive, after «больше» or «длиннее».
n_most_characters = { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символа
}
# In the genitive, after «не дальше».
n_figure_steps = { $figure ->
    [one] { $figure } шага
    [few] { $figure } шагов
    [many] { $figure } шагов
   *[other] { $figure } шага
}
# What stands before «палубный».
n_length_decks = { $length ->
    [1] одно
    [2] двух
    [3] трёх
    [4] четырёх
    [5] пяти
   *[other] { $length }-
}
n_longest_decks = { $longest ->
    [1] одно
    [2] двух
    [3] трёх
    [4] четырёх
    [5] пяти
   *[other] { $longest }-
}
n_shortest_decks = { $shortest ->
    [1] одно
    [2] двух
    [3] трёх
    [4] четырёх
    [5] пяти
   *[other] { $shortest }-
}
n_first_sinkings = Первые { $times } { $times ->
    [one] потопление
    [few] потопления
    [many] потоплений
   *[other] потопления
}
n_first_misses = Первые { $times } { $times ->
    [one] промах
    [few] промаха
    [many] промахов
   *[other] промаха
}
