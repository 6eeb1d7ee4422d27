games_heading = Twoje gry
games_all = Wszystkie ({ $count })
games_none = Nie masz niedokończonych gier. Gra odłożona dla innej będzie czekać tutaj.

games_against = vs { $name }
games_lobby = { $host ->
    [yes] Twoje zaproszenie
   *[no] Zaproszenie
}
games_network = Gra sieciowa
games_one_screen = Przy tym ekranie
games_turn = tura { $number }
games_in_play = w toku
games_resume = Wznów grę { $number }, { $title }
games_discard = Porzuć grę { $number }, { $title }

games_turn_of = Tura: { $name }
games_deploy = Rozstaw
games_your_turn = Twoja tura
games_their_turn = Tura rywala
games_away = Rywala nie ma
games_admit = Chce dołączyć
games_rematch = Rewanż?
games_result = { $won ->
    [yes] Wygrana
   *[no] Porażka
}
games_over = Koniec
games_arrival = Czeka
games_not_connected = Brak połączenia

games_discard_title = Porzucić tę grę?
games_discard_yes = Porzuć
games_cost_deployment = Bitwa się nie zaczęła, więc nikt nie wygrywa ani nie przegrywa.
games_cost_voyage = { $sailed ->
    [yes] Rejs zostanie uznany za przegrany na tym etapie.
   *[no] Okręt nie wyszedł z portu, więc nic nie tracisz.
}
games_cost_puzzle = Twoje znaki przepadną. Jeśli zaczniesz ją od nowa, czas i porady nadal będą się liczyć.
games_cost_battle = Zostanie w historii jako porzucona: ani wygrana, ani przegrana.
games_cost_hunt = To podejście liczy się za ten dzień, a rezygnacja przerwie twoją serię.
games_cost_network = { $fighting ->
    [yes] To oznacza poddanie się. Rywal się o tym dowie.
   *[no] Opuszczasz grę na dobre. Rywal się o tym dowie.
}

games_nothing_to_pause = Nie ma gry do odłożenia.
games_discarded = Porzucono grę.
games_given_up = Obława przerwana. Kolejne podejście do niej to ćwiczenie.
games_muted = { $muted ->
    [yes] Wiadomości rywala są w tej grze ukryte. „mute off” znów je pokaże.
   *[no] Wiadomości rywala znów są widoczne.
}

games_no_such_game = { $games ->
    [0] nie ma niedokończonej gry nr { $number }: nie masz żadnej
   *[other] nie ma niedokończonej gry nr { $number }: masz { n_games.accusative }, a listę pokaże „games”
}
games_elsewhere = ta gra jest otwarta w innej kopii programu lub tam się skończyła
games_which_friend = czeka kilka gier sieciowych: wybierz właściwą przez „resume”
