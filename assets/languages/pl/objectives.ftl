objective_mission = Misja { $number }, { $title }
objective_untitled_mission = Misja { $number }
objective_hunt = { $counts ->
    [yes] Obława z { $date }
   *[no] Obława z { $date }, ćwiczenie
}
objective_target = { $ship ->
    [all] całą flotę wroga
   *[other] wrogi { ship }
}
objective_within = Zatop { objective_target }. Masz na to { turn_count.accusative }.
objective_outlast = Przetrwaj { turn_count.accusative } lub zatop { objective_target }.
objective_escort = { $own ->
    [aircraft_carrier] Zatop { objective_target } i ocal swój lotniskowiec.
    [battleship] Zatop { objective_target } i ocal swój pancernik.
    [cruiser] Zatop { objective_target } i ocal swój krążownik.
    [destroyer] Zatop { objective_target } i ocal swój niszczyciel.
    [submarine] Zatop { objective_target } i ocal swój okręt podwodny.
   *[patrol_boat] Zatop { objective_target } i ocal swój ścigacz.
}
objective_fewest_shots = Zatop { objective_target } jak najmniejszą liczbą strzałów.
objective_flagship = Zatop okręt flagowy wroga: { ship }.
objective_first = Zatop { objective_target }, zanim stracisz własną.
objective_no_return_fire = Wróg nie odpowiada ogniem.
objective_blind = Pudło mówi tylko, że to pole jest puste.
objective_enemy_opens = Zaczyna wróg.
objective_one_weapon = { weapon_title } kosztuje { $price } pkt energii. Na początek masz { $charge }, a każde zwykłe pudło daje 1.
objective_enemy_armed = Wróg też ma broń specjalną.
objective_all_weapons = Każdy okręt ma broń. Na początek masz { $own } pkt energii, a wróg { $enemy }.
objective_doctrine = Doktryna wroga: { $sentence }
objective_enemy_fleet = Wróg ukrywa { $enemy }.
objective_same_fleets = Każda strona ukrywa { $ships }.
objective_fleets = Masz { $own }. Wróg ma { $enemy }.
objective_turns_left = Jeszcze { turn_count }
objective_turns_to_outlast = Przetrwaj { turn_count.accusative }
objective_goal_win = wygraj misję
objective_goal_turns = wygraj w najwyżej { turn_count.locative }
objective_goal_afloat = ocal { n_ships }
objective_goal_keep = ocal swój { ship }
objective_goal_hits = zalicz { n_hits } { weapon.instrumental }
objective_goal_skill = kunszt min. { $skill }, bez porad
objective_assisted = z pomocą
objective_no_rival = Wróg nie strzela
objective_rival = vs { rank }
objective_stars_in_all = { $all ->
    [one] { $stars } z { $all } gwiazdki
    [few] { $stars } z { $all } gwiazdek
    [many] { $stars } z { $all } gwiazdek
   *[other] { $stars } z { $all } gwiazdki
}
objective_campaign = Kampania: { $stars }. „mission N” zaczyna misję.
objective_chapter = { $chapter }:
objective_standing = { $stars ->
    [0] { $locked ->
        [yes] zablokowana
       *[no] dostępna
    }
   *[other] { n_stars }
}
objective_briefing = Odprawa przed misją { $number }: { $title }.
objective_goals = Po gwiazdce za każdy cel: { $goals }.
objective_lost = Misja { $number } przegrana.
objective_try_again = „rematch” to kolejna próba, z nową flotą wroga.
objective_goal_with_figure = { $goal } ({ $figure })
objective_next = Następna misja to „{ $title }”: wpisz „mission { $number }”.
objective_won = Misja { $number } wygrana: { n_stars }.

objective_campaign_won = Kampania wygrana!
objective_see_ending = Zobacz finał
objective_admiral_says = Pani Admirał: „{ $words }”
objective_farewell = Czterdzieści lat na morzu i nikt nie przełamał mojej blokady. Tobie udało się to dzięki rozumowi. Te wody niczego cię już nie nauczą, więc weź okręt flagowy i płyń poza skraj mapy.
objective_voyage_offer = Twój następny cel to rejs: dziewięć obław na trzech nowych morzach, gdzie każde pudło osłabia kadłub.
objective_voyage_command = „voyage” zaczyna rejs.
