career_title = Karriere
career_tab_overview = Übersicht
career_tab_games = Partien
career_tab_high_scores = Rekorde
career_reading = Deine Partien werden gelesen …

career_rank = Dein Rang: { $title }. { $way }
career_tile = { $name }: { $figure }. { $line }
career_tile_empty = { $name }: noch nichts. { $invitation }
career_wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
career_of_games = { $games ->
    [one] in { $games } Partie
   *[other] in { $games } Partien
}
career_battles_played = { $streak ->
    [0] { career_of_games }
    [1] { career_of_games }
   *[other] { career_of_games }, { $streak } in Folge
}
career_of_voyages = { $voyages ->
    [one] auf { $voyages } Reise
   *[other] auf { $voyages } Reisen
}
career_battles = Gefechte
career_start_battle = Gefecht starten
career_missions = Missionen
career_stars = { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
career_missions_won = { $won } von { $missions } geschafft
career_start_mission = Kampagne starten
career_hunts = Jagden
career_hunts_done = { $hunts } beendet
career_start_hunt = Zur Tagesjagd
career_one_screen = Ein Gerät
career_start_one_screen = Zu zweit spielen
career_network = Netzwerk
career_start_network = Jemanden einladen
career_puzzles = Rätsel
career_solved = { $solved } gelöst
career_start_puzzle = Rätsel lösen
career_voyages = Reisen

career_people = Duelle
career_person = Gegen { $name }: { $wins } gewonnen, { $losses } verloren
career_by_opponent = Bilanz nach Offizier
career_score = { $wins }:{ $losses }
career_accuracy = Gegen sie trafen { $percent } % deiner Schüsse.
career_chart_shots = Schüsse zum Sieg
career_chart_shots_about = Älteste zuerst. Regeln: { $rules }.
career_chart_skill = Können
career_chart_skill_about = Wie gut du je Partie gezielt hast, von 0 bis 100.

career_grading = Deine letzten Partien werden bewertet …
career_coach = Der Coach
career_coach_waits = Beende ein Gefecht, eine Mission oder eine Jagd, und der Coach nennt deine teuerste Gewohnheit. Ein Drill geht auch ohne Partien: Du suchst in fünf Stellungen den besten Schuss.
career_habit = Deine teuerste Gewohnheit
career_drill = Drill starten
career_hiding = Wo du deine Schiffe versteckst
career_hiding_learnt = Was die Admiralin aus { $games ->
    [one] { $games } Partie
   *[other] { $games } Partien
} auf { $size } Feldern gelernt hat.
career_hiding_unused = { career_source } Das Lernen ist aus, die Admiralin nutzt das also nicht.
career_hiding_even = Gleichmäßiges Grau verrät nichts.
career_hiding_uneven = Helle Felder nutzt du auffällig oft.
career_search = Wo du suchst
career_search_about = Auf hellen Feldern suchst du früh, auf dunklen spät. Lernt die Admiralin, versteckt sie sich im Dunkeln.
career_source = Aus { $games ->
    [one] { $games } Partie
   *[other] { $games } Partien
} auf { $size } Feldern.

career_no_games = Hier stehen alle Gefechte, Missionen und Jagden, die du beendest. Ein Klick öffnet die Analyse.
career_import = Importieren
career_clear = Verlauf löschen
career_clear_title = Verlauf löschen?
career_clear_detail = Alle beendeten Partien werden gelöscht, dazu deine Statistik, deine Rekorde und was die Admiralin gelernt hat. Sterne, Jagden und Rang bleiben. Das lässt sich nicht rückgängig machen.
career_clear_yes = Alle löschen
career_game_count = { $games ->
    [0] Noch keine Partie beendet.
    [one] { $games } Partie. Ein Klick öffnet die Analyse.
   *[other] { $games } Partien. Ein Klick öffnet die Analyse.
}
career_row_number = #{ $number }
career_row_ending = { $ending ->
    [won] Gewonnen
    [lost] Verloren
    [surrendered] Aufgegeben
   *[abandoned] Abbruch
}
career_row_rival = vs. { $name }
career_row_hunt = Tagesjagd
career_row_shots = { $shots ->
    [one] { $shots } Schuss
   *[other] { $shots } Schüsse
}
career_row_accuracy = Quote { $percent } %
career_row_assisted = { $game }, mit Hilfe
career_row = Analyse der Partie { $columns }

career_best_none = Besiege den Computer ohne Tipp und Chancen, dann erscheinen hier deine besten Siege.
career_best_about = Deine besten Siege je Variante und Gegner. Partien mit Tipp oder Chancen zählen hier nicht.
career_best_heading = { $rules }, gegen { rank.den }
career_best = { $measure ->
    [time] Bestzeit
    [accuracy] Beste Quote
   *[shots] Wenigste Schüsse
}

career_figure_solved = Gelöst
career_figure_unaided = Ohne Tipp
career_figure_streak = Tage in Folge
career_figure_sailed = Gefahren
career_figure_won = Siege

career_tab_voyages = Reisen
career_no_voyages = Hier erscheint deine beste Reise mit jedem Flaggschiff auf jeder Stufe.
career_start_voyage = Ablegen
career_resume_voyage = Weiter
career_best_voyages = Beste Reisen
career_latest_voyages = Letzte Reisen
career_voyage_best = { $won ->
    [yes] Sieg
   *[no] Etappe { $stop }
}
