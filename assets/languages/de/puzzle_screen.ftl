solitaire_level = Stufe
solitaire_time = Zeit
solitaire_minutes = { $minutes } min
solitaire_pause = Pause
solitaire_paused = Pausiert
solitaire_fleet = Flotte
solitaire_length = { $length ->
    [one] { $length } Feld
   *[other] { $length } Felder
}
solitaire_left = { $ships ->
    [0] komplett
   *[other] noch { $ships }
}
solitaire_rules = Regeln
solitaire_given = Vorgabe: nicht änderbar
solitaire_mark_with = Markieren
solitaire_tool = { $mark ->
    [ship] Schiff
   *[water] Wasser
}
solitaire_by_click = Klick
solitaire_by_right_click = Rechtsklick
solitaire_more = Mehr
solitaire_copy_id = ID kopieren

solitaire_grid = Das Spielfeld des Rätsels
solitaire_cell = { $cell }, { $mark ->
    [ship] Schiff
    [water] Wasser
   *[off] offen
}
solitaire_given_cell = { $cell }, Vorgabe: { puzzle_given_part }
solitaire_total = { puzzle_line }, Randzahl { $total }, { $state ->
    [met] erfüllt
    [broken] nicht erfüllbar
   *[unmet] { $marked } markiert
}
solitaire_total_action = Markiert den Rest der Reihe als Wasser

solitaire_hint = Tipp
solitaire_stuck = Ratlos?
solitaire_stuck_note = Ein Tipp zeigt den einfachsten nächsten Schritt und erklärt ihn.
solitaire_ask = Tipp holen
solitaire_show_me = Zeigen
solitaire_begin = Los
solitaire_got_it = Alles klar
solitaire_fill_in = Eintragen
solitaire_take_off = Löschen
solitaire_stage = { $stage } von { $stages }
solitaire_next = Weiter
solitaire_previous = Zurück
solitaire_last = Zum Ende
solitaire_former_places = Die Umrisse zeigen, wo es vorher liegen konnte.
solitaire_checked = Geprüft
solitaire_how_fill = Drück auf die Randzahl, um die Reihe mit Wasser zu füllen.
solitaire_how_ship = { $count ->
    [one] Drück auf das helle Feld.
   *[other] Drück auf jedes helle Feld oder zieh darüber.
}
solitaire_how_water = { $has_touch ->
    [yes] Zweimal tippen markiert Wasser, oder wähl erst „Wasser“.
   *[no] Ein Rechtsklick markiert Wasser, zwei Klicks auch.
}

solitaire_solved = Gelöst!
solitaire_copied = Kopiert
solitaire_next_lesson = Nächste Lektion
solitaire_lessons_done = Den Rest zeigen Tipps

puzzles_title = Rätsel
puzzles_continue = Weiter
puzzles_learn = In drei Rätseln erklärt
puzzles_learn_note = Finde eine versteckte Flotte allein mit Logik. Jede Lektion zeigt dir, wie.
puzzles_lesson = { $number }. { puzzle_lesson_title }
puzzles_lesson_done = Gelöst
puzzles_new = Neues Rätsel
puzzles_size = Größe
puzzles_start = Rätsel starten
puzzles_making = Moment …
puzzles_today = Tagesrätsel
puzzles_today_note = Für alle gleich, und von Montag bis Sonntag immer schwerer.
puzzles_play_today = Jetzt lösen
puzzles_play_again = Noch mal lösen
puzzles_day_unsolved = Ungelöst
puzzles_weekday = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
puzzles_pasted = Geteiltes Rätsel
puzzles_id_box = ID einfügen
puzzles_open = Öffnen

career_tab_puzzles = Rätsel
career_no_puzzles = Du hast noch kein Rätsel gelöst. Hier stehen bald deine Bestzeiten, je Größe und Stufe.
career_best_times = Bestzeiten ohne Tipp
career_puzzles_solved = { $hinted ->
    [0] { puzzle_count }
   *[other] { puzzle_count }, { $hinted } mit Tipps
}
career_latest_puzzles = Zuletzt
