# Every ship is masculine, and its accusative is its nominative.
ship = { $ship ->
        [aircraft_carrier] lotniskowiec
        [battleship] pancernik
        [cruiser] krążownik
        [destroyer] niszczyciel
        [submarine] okręt podwodny
       *[patrol_boat] ścigacz
    }
    .genitive = { $ship ->
        [aircraft_carrier] lotniskowca
        [battleship] pancernika
        [cruiser] krążownika
        [destroyer] niszczyciela
        [submarine] okrętu podwodnego
       *[patrol_boat] ścigacza
    }
    .plural = { $ship ->
        [aircraft_carrier] lotniskowce
        [battleship] pancerniki
        [cruiser] krążowniki
        [destroyer] niszczyciele
        [submarine] okręty podwodne
       *[patrol_boat] ścigacze
    }
    .plural_genitive = { $ship ->
        [aircraft_carrier] lotniskowców
        [battleship] pancerników
        [cruiser] krążowników
        [destroyer] niszczycieli
        [submarine] okrętów podwodnych
       *[patrol_boat] ścigaczy
    }
ship_title = { $ship ->
    [aircraft_carrier] Lotniskowiec
    [battleship] Pancernik
    [cruiser] Krążownik
    [destroyer] Niszczyciel
    [submarine] Okręt podwodny
   *[patrol_boat] Ścigacz
}
ship_initial = { $ship ->
    [aircraft_carrier] L
    [battleship] P
    [cruiser] K
    [destroyer] N
    [submarine] O
   *[patrol_boat] Ś
}
# .yours begins a sentence.
weapon = { $weapon ->
        [barrage] nawała
        [strike] nalot
        [torpedo] torpeda
        [broadside] kanonada
       *[sonar] sonar
    }
    .genitive = { $weapon ->
        [barrage] nawały
        [strike] nalotu
        [torpedo] torpedy
        [broadside] kanonady
       *[sonar] sonaru
    }
    .instrumental = { $weapon ->
        [barrage] nawałą
        [strike] nalotem
        [torpedo] torpedą
        [broadside] kanonadą
       *[sonar] sonarem
    }
    .yours = { $weapon ->
        [barrage] Twoja nawała
        [strike] Twój nalot
        [torpedo] Twoja torpeda
        [broadside] Twoja kanonada
       *[sonar] Twój sonar
    }
weapon_title = { $weapon ->
    [barrage] Nawała
    [strike] Nalot
    [torpedo] Torpeda
    [broadside] Kanonada
   *[sonar] Sonar
}
# The value is the bare rank. The attributes are the officer: .title begins a sentence.
rank = { $rank ->
        [cadet] Kadet
        [lieutenant] Porucznik
        [captain] Kapitan
        [commodore] Komandor
       *[admiral] Admirał
    }
    .nominative = { $rank ->
        [cadet] Kadet
        [lieutenant] pani Porucznik
        [captain] Kapitan
        [commodore] Komandor
       *[admiral] pani Admirał
    }
    .title = { $rank ->
        [cadet] Kadet
        [lieutenant] Pani Porucznik
        [captain] Kapitan
        [commodore] Komandor
       *[admiral] Pani Admirał
    }
    .genitive = { $rank ->
        [cadet] Kadeta
        [lieutenant] pani Porucznik
        [captain] Kapitana
        [commodore] Komandora
       *[admiral] pani Admirał
    }
    .instrumental = { $rank ->
        [cadet] Kadetem
        [lieutenant] panią Porucznik
        [captain] Kapitanem
        [commodore] Komandorem
       *[admiral] panią Admirał
    }

list_separator = {", "}
list_and = { $items } i { $last }
list_or = { $items } lub { $last }

officer = { rank }
rival = { $rank ->
        [none] { $name }
       *[other] { rank.nominative }
    }
    .genitive = { $rank ->
        [none] gracza { $name }
       *[other] { rank.genitive }
    }
    .instrumental = { $rank ->
        [none] graczem { $name }
       *[other] { rank.instrumental }
    }
rival_title = { $rank ->
    [none] { $name }
   *[other] { rank.title }
}
ship_place = { $way ->
    [horizontal] { $head } poziomo
   *[vertical] { $head } pionowo
}
turn_count = { $turn ->
        [salvo] { $turns ->
            [one] { $turns } salwa
            [few] { $turns } salwy
            [many] { $turns } salw
           *[other] { $turns } salwy
        }
        [turn] { $turns ->
            [one] { $turns } tura
            [few] { $turns } tury
            [many] { $turns } tur
           *[other] { $turns } tury
        }
       *[shot] { $turns ->
            [one] { $turns } strzał
            [few] { $turns } strzały
            [many] { $turns } strzałów
           *[other] { $turns } strzału
        }
    }
    .accusative = { $turn ->
        [salvo] { $turns ->
            [one] { $turns } salwę
            [few] { $turns } salwy
            [many] { $turns } salw
           *[other] { $turns } salwy
        }
        [turn] { $turns ->
            [one] { $turns } turę
            [few] { $turns } tury
            [many] { $turns } tur
           *[other] { $turns } tury
        }
       *[shot] { turn_count }
    }
    .locative = { $turn ->
        [salvo] { $turns ->
            [one] { $turns } salwie
            [few] { $turns } salwach
            [many] { $turns } salwach
           *[other] { $turns } salwy
        }
        [turn] { $turns ->
            [one] { $turns } turze
            [few] { $turns } turach
            [many] { $turns } turach
           *[other] { $turns } tury
        }
       *[shot] { $turns ->
            [one] { $turns } strzale
            [few] { $turns } strzałach
            [many] { $turns } strzałach
           *[other] { $turns } strzału
        }
    }
ship_count = { $count ->
    [one] { ship }
    [few] { $count } { ship.plural }
    [many] { $count } { ship.plural_genitive }
   *[other] { $count } { ship.genitive }
}
ship_placed = { ship } na { ship_place }
name_of_seat = { $who ->
    [you] Ty
    [enemy] Wróg
   *[named] { $name }
}
name_of_waters = { $who ->
    [you] Twoja flota
    [enemy] Wody wroga
   *[named] Flota: { $name }
}
name_of_preset = { $preset ->
    [original] Oryginalne
    [classic] Klasyczne
    [board_game] Planszówka
    [ranging] Dalmierz
    [schiffe_versenken] Schiffe versenken
    [large_sea] Duże morze
    [arsenal] Arsenał
    [salvo] Salwa
   *[sea_battle] Bitwa morska
}
name_by_play = { $preset ->
    [original] Dobra passa
    [classic] Strzał za strzał
    [board_game] Planszówka
    [ranging] Dalmierz
    [schiffe_versenken] Ciasne morze
    [large_sea] Duże morze
    [arsenal] Arsenał
    [salvo] Salwa
   *[sea_battle] Bez stykania
}
name_of_sized_play = { $size } · { $name }
name_of_own_fleet = flota { $lengths }
name_of_fleet = { $fleet ->
    [russian] flota rosyjska
   *[classic] flota klasyczna
}
name_of_turns = { $turns ->
    [salvo] salwa
   *[alternate] na zmianę
}
name_of_fixed_salvo = salwy po { $shots }
name_of_hits = { $hits ->
    [named] trafienia z nazwą
   *[hidden] ukryte wraki
}
name_of_misses = { $misses ->
    [near] pudła tuż obok
   *[range] dystanse
}
name_of_apart = bez stykania
name_of_islands = wyspy
name_of_opener = { $opener ->
    [second] zaczyna rywal
   *[toss] losowy start
}
name_of_arsenal = arsenał
name_of_aid = { $aid ->
    [shot] dodatkowy strzał
    [range] dystanse
   *[marks] znaczniki
}
name_of_preset_rules = { $naming ->
    [play] { $size }, { name_by_play }
   *[typed] { $size }, zasady „{ name_of_preset }”
}
name_of_house_rules = { $size }, { $details }
name_of_first_player = Gracz 1
name_of_game = { $game ->
        [last] ostatnia gra
        [imported] zaimportowana gra
       *[numbered] gra nr { $number }
    }
    .genitive = { $game ->
        [last] ostatniej gry
        [imported] zaimportowanej gry
       *[numbered] gry nr { $number }
    }
    .accusative = { $game ->
        [last] ostatnią grę
        [imported] zaimportowaną grę
       *[numbered] grę nr { $number }
    }
name_of_range = od { $least } do { $most }

## Polish's own: a count with its noun. Each is named after the value that it takes.

n_shots = { $shots ->
        [one] { $shots } strzał
        [few] { $shots } strzały
        [many] { $shots } strzałów
       *[other] { $shots } strzału
    }
    .locative = { $shots ->
        [one] { $shots } strzale
        [few] { $shots } strzałach
        [many] { $shots } strzałach
       *[other] { $shots } strzału
    }
n_hits = { $hits ->
    [one] { $hits } trafienie
    [few] { $hits } trafienia
    [many] { $hits } trafień
   *[other] { $hits } trafienia
}
n_ships = { $ships ->
    [one] { $ships } okręt
    [few] { $ships } okręty
    [many] { $ships } okrętów
   *[other] { $ships } okrętu
}
n_length = { $length ->
    [one] { $length } pole
    [few] { $length } pola
    [many] { $length } pól
   *[other] { $length } pola
}
n_games = { $games ->
        [one] { $games } gra
        [few] { $games } gry
        [many] { $games } gier
       *[other] { $games } gry
    }
    .genitive = { $games ->
        [one] { $games } gry
        [few] { $games } gier
        [many] { $games } gier
       *[other] { $games } gry
    }
    .accusative = { $games ->
        [one] { $games } grę
        [few] { $games } gry
        [many] { $games } gier
       *[other] { $games } gry
    }
n_stars = { $stars ->
    [one] { $stars } gwiazdka
    [few] { $stars } gwiazdki
    [many] { $stars } gwiazdek
   *[other] { $stars } gwiazdki
}
n_wins = { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
    [many] { $wins } wygranych
   *[other] { $wins } wygranej
}
n_losses = { $losses ->
    [one] { $losses } porażka
    [few] { $losses } porażki
    [many] { $losses } porażek
   *[other] { $losses } porażki
}
n_days = { $days ->
    [one] { $days } dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dnia
}
