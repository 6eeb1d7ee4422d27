replay_title = Analyse
replay_export = Export
replay_about_mode = { $game }: { $ending }.
replay_about_people = { $game }: { $ending }. { $first } gegen { $second }. { $rules }.
replay_about_rival = { $game }: { $ending }, vs. { $name }. { $rules }.
replay_tab_summary = Fazit
replay_tab_moves = Züge

replay_play = Start
replay_pause = Pause
replay_previous_shot = Voriger Schuss
replay_next_shot = Nächster Schuss
replay_previous_mistake = Voriger Fehler
replay_next_mistake = Nächster Fehler
replay_slider = Schuss

replay_move = { $outcome ->
    [hit] { $aim } Treffer
    [sunk] { $aim } versenkt
   *[none] { $aim }
}
replay_move_tip = Zug { $number }: { replay_move }, { $verdict }
replay_move_ungraded = Zug { $number }: { replay_move }, noch nicht bewertet

replay_exact_odds = exakte Chancen
replay_estimated_odds = geschätzte Chancen
replay_end = Ende: { $ending }
replay_end_about = Beide Flotten sind aufgedeckt. Geh mit dem Regler oder den Pfeiltasten zurück, um die Note jedes Schusses zu sehen.
replay_being_graded = { $who ->
    [you] Dein Schuss wird bewertet …
    [enemy] Der Schuss des Gegners wird bewertet …
   *[named] Der Schuss von { $name } wird bewertet …
}
replay_outcome = { $outcome ->
    [hit] { $cell }, Treffer
    [sunk] { $cell }, versenkt
   *[miss] { $cell }, Wasser
}
replay_shot = { $who ->
    [you] Dein Schuss { $number }
    [enemy] Schuss { $number } des Gegners
   *[named] Schuss { $number } von { $name }
}: { replay_outcome }
replay_volley = { $who ->
    [you] Deine Salve
    [enemy] Salve des Gegners
   *[named] Salve von { $name }
}, Schuss { $first } bis { $last }
replay_volley_shot = { replay_outcome }: { $grade } ({ $percent } %)
replay_attack = { $who ->
    [you] { weapon.dein_title }
    [enemy] { weapon } des Gegners
   *[named] { weapon } von { $name }
}: { $result }
replay_shot_legend = Gold zeigt die besten Chancen in Prozent. Der Kreis ist der Schuss, eine Raute ein besserer.
replay_attack_legend = Kreise zeigen den Wirkbereich, Rauten ein besseres Ziel.
replay_retry = Ab hier üben
replay_retry_tip = Spiel ab diesem Schuss neu, gegen eine neue Flotte, die zu deinen bisherigen Schüssen passt. Das zählt nicht.
replay_same_fleet = Alte Flotte
replay_same_fleet_tip = Dasselbe, gegen die Flotte dieser Partie.

replay_progress = Partie wird bewertet: { $percent } %
replay_lesson = { $times ->
    [1] { $who ->
        [named] Teuerster Fehler von { $name }
       *[you] Dein teuerster Fehler
    }
   *[other] { $who ->
        [named] Teuerste Gewohnheit von { $name }
       *[you] Deine teuerste Gewohnheit
    }
}
replay_show_me = Zeigen
replay_show_me_tip = Zum nächsten Schuss dieser Art.
replay_skill = Können
replay_luck = Glück
replay_scores_about = Können 100 heißt: immer die Wahl des Coachs. Glück: mehr oder weniger Treffer als erwartet.
replay_costliest = { $who ->
    [named] Teuerste Schüsse von { $name }
   *[you] Deine teuersten Schüsse
}
replay_no_mistake = Keine: Es gab keinen echten Fehler.
replay_costly_shot = Schuss { $number }: { $chance } % statt { $best } %
replay_poor_aim = Schlecht gezielt: { $aim }
replay_wasted_charge = { $charge } Energie vergeudet
replay_race_heading = Das Rennen: Treffer beider Seiten je Zug
replay_race = Das Rennen
replay_finds = { $who ->
    [named] Schiffe von { $name }: gefunden bis versenkt
   *[you] Deine Schiffe: gefunden bis versenkt
}
replay_undecided = Die Partie wurde abgebrochen, bevor etwas entschieden war.
