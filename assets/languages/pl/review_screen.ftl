replay_title = Analiza
replay_export = Eksport
replay_about_mode = { $game }: { $ending }.
replay_about_people = { $game }: { $ending }. { $first } kontra { $second }. { $rules }.
replay_about_rival = { $game }: { $ending }, vs { $name }. { $rules }.
replay_tab_summary = Przegląd
replay_tab_moves = Ruchy

replay_play = Odtwórz
replay_pause = Pauza
replay_previous_shot = Poprzedni strzał
replay_next_shot = Następny strzał
replay_previous_mistake = Poprzedni błąd
replay_next_mistake = Następny błąd
replay_slider = Strzał

replay_move = { $outcome ->
    [hit] { $aim } trafiony
    [sunk] { $aim } zatopiony
   *[none] { $aim }
}
replay_move_tip = Tura { $number }: { replay_move }, { $verdict }
replay_move_ungraded = Tura { $number }: { replay_move }, jeszcze bez oceny

replay_exact_odds = dokładne szanse
replay_estimated_odds = szacowane szanse
replay_end = Koniec: { $ending }
replay_end_about = Widać obie floty. Cofaj suwakiem lub strzałkami, by zobaczyć ocenę każdego strzału.
replay_being_graded = { $who ->
    [you] Trwa ocena twojego strzału…
    [enemy] Trwa ocena strzału wroga…
   *[named] Trwa ocena strzału gracza { $name }…
}
replay_outcome = { $outcome ->
    [hit] { $cell }, trafiony
    [sunk] { $cell }, zatopiony
   *[miss] { $cell }, pudło
}
replay_shot = { $who ->
    [you] Twój strzał nr { $number }
    [enemy] Strzał wroga nr { $number }
   *[named] { $name }, strzał nr { $number }
}: { replay_outcome }
replay_volley = { $who ->
    [you] Twoja salwa
    [enemy] Salwa wroga
   *[named] Salwa gracza { $name }
}, strzały { $first }–{ $last }
replay_volley_shot = { replay_outcome }: { $grade } ({ $percent }%)
replay_attack = { $who ->
    [you] { weapon.yours }
    [enemy] { weapon_title } wroga
   *[named] { weapon_title } gracza { $name }
}: { $result }
replay_shot_legend = Złote pola miały największe szanse (w %). Kółko to strzał, a romb to lepszy wybór.
replay_attack_legend = Kółka to zasięg broni, a romby to lepszy cel.
replay_retry = Zagraj stąd
replay_retry_tip = Graj od chwili przed tym strzałem, z nową flotą zgodną z twoimi strzałami. Wynik się nie liczy.
replay_same_fleet = Ta sama flota
replay_same_fleet_tip = To samo, ale dokładnie z flotą z tej gry.

replay_progress = Ocenianie gry: { $percent }%
replay_lesson = { $times ->
    [1] { $who ->
        [named] { $name }: najgorszy błąd
       *[you] Twój najgorszy błąd
    }
   *[other] { $who ->
        [named] { $name }: najgorszy nawyk
       *[you] Twój najgorszy nawyk
    }
}
replay_show_me = Pokaż
replay_show_me_tip = Przejdź do następnego takiego strzału.
replay_skill = Kunszt
replay_luck = Szczęście
replay_scores_about = Kunszt 100 to gra na poziomie trenera. Szczęście to liczba trafień powyżej lub poniżej oczekiwanej.
replay_costliest = { $who ->
    [named] { $name }: najgorsze strzały
   *[you] Twoje najgorsze strzały
}
replay_no_mistake = Brak: nie było poważnych błędów.
replay_costly_shot = Strzał { $number }: szansa { $chance }%, maks. { $best }%
replay_poor_aim = Zły cel: { $aim }
replay_wasted_charge = Stracona energia: { $charge }
replay_race_heading = Wyścig: trafienia obu stron tura po turze
replay_race = Wyścig
replay_finds = { $who ->
    [named] Okręty gracza { $name }, od trafienia do zatopienia
   *[you] Twoje okręty, od trafienia do zatopienia
}
replay_undecided = Grę porzucono przed rozstrzygnięciem.
