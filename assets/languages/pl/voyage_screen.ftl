sailing_hull = Kadłub { $hull } z { $most }
sailing_flagship = Okręt flagowy
sailing_surrender = Rejs skończy się tutaj i będzie liczony jako przegrany.

sailing_sea = { $cleared ->
    [yes] Morze { $number } · zdobyte
   *[no] Morze { $number }
}
sailing_sea_before = Poprzednie morze
sailing_sea_after = Następne morze
sailing_harbour_label = Port
sailing_here = Tu jesteś
sailing_harbour = Port: okręt flagowy, poziom i kod
sailing_place = Etap { $number }, { $name }
sailing_legend = { $kind ->
    [dock] Duża naprawa
    [workshop] Więcej ulepszeń
   *[depot] Więcej zapasów
}
sailing_legend_hazard = Zagrożenie

sailing_tab = { $number } { $name }
sailing_sail = Płyń tutaj
sailing_next_stop = Wybierz etap
sailing_doctrine = Doktryna
sailing_bounty = Premia: { $stores }
sailing_rewards = Nagrody do wyboru
sailing_last_stop = Wygraj tutaj, a wygrasz cały rejs.

sailing_code = Kod
sailing_copy_code = Kopiuj
sailing_code_about = Kto ma ten kod, popłynie po tych samych morzach.
sailing_friends_code = Kod od kogoś
sailing_use_code = Użyj

sailing_hunt_won = Udana obława
sailing_choose_reward = Wybierz jedną nagrodę
sailing_take = Weź { $number }: { $reward }
sailing_kind_repair = Od razu
sailing_kind_refit = Ulepszenie
sailing_kind_stores = Zapasy
sailing_repair = { $gain ->
    [0] Twój kadłub jest już cały.
   *[other] Stan kadłuba od razu rośnie z { $from } do { $to }.
}

sailing_price = { $even ->
    [yes] Następne pudło kosztuje { $most }
   *[no] Następne pudło kosztuje { $least }–{ $most }
}
sailing_officers_doctrine = Doktryna { rank.genitive }
sailing_hazard_ended = { $hazard }: po zagrożeniu.
sailing_enemy_fleet = Flota wroga
sailing_kit = Zapasy i ulepszenia
sailing_times_left = { $left ->
    [0] W tej obławie już nie zadziała.
    [one] W tej obławie może zadziałać jeszcze raz.
    [few] W tej obławie może zadziałać jeszcze { $left } razy.
    [many] W tej obławie może zadziałać jeszcze { $left } razy.
   *[other] W tej obławie może zadziałać jeszcze { $left } raza.
}
sailing_free = { $short ->
    [yes] 0
   *[no] gratis
}
sailing_gained = { $short ->
    [yes] +{ $hull }
   *[no] kadłub +{ $hull }
}
sailing_paid = { $short ->
    [yes] −{ $hull }
   *[no] kadłub −{ $hull }
}
sailing_legend_range = Kroki do nietrafionego pola okrętu
sailing_legend_water = Bliżej: na pewno woda
sailing_legend_crossing = Przecięcie dwóch kręgów

sailing_grading = Ocenianie strzałów…
sailing_move = Ruch { $number } z { $moves }
sailing_move_before = Poprzedni ruch
sailing_move_after = Następny ruch
sailing_ended = { $won ->
    [yes] Rejs wygrany
   *[no] Koniec rejsu
}
sailing_account = Straty kadłuba. Naciśnij etap, by go przeanalizować
sailing_next_danger = Poziom { $danger }
