career_title = Kariera
career_tab_overview = Przegląd
career_tab_games = Gry
career_tab_high_scores = Rekordy
career_reading = Wczytywanie gier…

career_rank = Twój stopień: { $title }. { $way }
career_tile = { $name }: { $figure }. { $line }
career_tile_empty = { $name }: jeszcze nic. { $invitation }
career_wins = { n_wins }
career_of_games = na { n_games.accusative }
career_battles_played = { $streak ->
    [0] { career_of_games }
    [1] { career_of_games }
   *[other] { career_of_games }, { $streak } z rzędu
}
career_of_voyages = { $voyages ->
    [one] na { $voyages } rejs
    [few] na { $voyages } rejsy
    [many] na { $voyages } rejsów
   *[other] na { $voyages } rejsu
}
career_battles = Bitwy
career_start_battle = Stocz bitwę
career_missions = Misje
career_stars = { n_stars }
career_missions_won = wygrano { $won } z { $missions }
career_start_mission = Zacznij kampanię
career_hunts = Obławy
career_hunts_done = Ukończono { $hunts }
career_start_hunt = Rusz na obławę
career_one_screen = Jeden ekran
career_start_one_screen = Zagraj z kimś obok
career_network = Sieć
career_start_network = Zaproś kogoś
career_puzzles = Zagadki
career_solved = Rozwiązano { $solved }
career_start_puzzle = Rozwiąż zagadkę
career_voyages = Rejsy

career_people = Pojedynki
career_person = Bilans ({ $name }): { n_wins }, { n_losses }
career_by_opponent = Bilans z oficerami
career_score = { $wins }:{ $losses }
career_accuracy = Twoja celność w tych bitwach: { $percent }%.
career_chart_shots = Strzały do wygranej
career_chart_shots_about = Od najstarszych. Zasady: { $rules }.
career_chart_skill = Kunszt
career_chart_skill_about = Jak dobrze celujesz, w skali do 100, od najstarszych gier.

career_grading = Ocenianie ostatnich gier…
career_coach = Trener
career_coach_waits = Ukończ bitwę, misję lub obławę, a trener wskaże twój najgorszy nawyk. Trening nie wymaga gier: to pięć pozycji, w których szukasz najlepszego strzału.
career_habit = Twój najgorszy nawyk
career_drill = Zacznij trening
career_hiding = Gdzie stawiasz okręty
career_hiding_learnt = Wnioski pani Admirał z { n_games.genitive } na planszy { $size }.
career_hiding_unused = { career_source } Uczenie jest wyłączone, więc pani Admirał z tego nie korzysta.
career_hiding_even = Jednolita szarość niczego nie zdradza.
career_hiding_uneven = Jasne pola zajmujesz częściej, niż wynikałoby z przypadku.
career_search = Gdzie szukasz
career_search_about = Jasne pola sprawdzasz wcześnie, a ciemne późno. Gdy pani Admirał się uczy, kryje się w ciemnych.
career_source = Z { n_games.genitive } na planszy { $size }.

career_no_games = Trafia tu każda ukończona bitwa, misja i obława. Jedno kliknięcie otwiera jej analizę.
career_import = Importuj grę
career_clear = Wyczyść historię
career_clear_title = Wyczyścić historię?
career_clear_detail = Znikną wszystkie ukończone gry, statystyki, rekordy i to, czego nauczyła się pani Admirał. Gwiazdki, obławy i stopień zostaną. Tego nie da się cofnąć.
career_clear_yes = Usuń wszystkie
career_game_count = { $games ->
    [0] Brak ukończonych gier.
   *[other] { n_games }. Kliknij grę, by ją przeanalizować.
}
career_row_number = #{ $number }
career_row_ending = { $ending ->
    [won] Wygrana
    [lost] Porażka
    [surrendered] Poddanie
   *[abandoned] Porzucona
}
career_row_rival = vs { $name }
career_row_hunt = Obława dnia
career_row_shots = { n_shots }
career_row_accuracy = { $percent }% w cel
career_row_assisted = { $game }, z pomocą
career_row = Analiza gry { $columns }

career_best_none = Pokonaj komputer bez użycia porad i szans, a pojawią się tu twoje najlepsze wygrane.
career_best_about = Twoje najlepsze wygrane według zasad i przeciwnika. Gry z poradą lub szansami się tu nie liczą.
career_best_heading = { $rules }, z { rank.instrumental }
career_best = { $measure ->
    [time] Najszybciej
    [accuracy] Najcelniej
   *[shots] Najmniej strzałów
}

career_figure_solved = Rozwiązane
career_figure_unaided = Bez porad
career_figure_streak = Dni z rzędu
career_figure_sailed = Odbyte
career_figure_won = Wygrane

career_tab_voyages = Rejsy
career_no_voyages = Tu pojawi się twój najlepszy rejs każdym okrętem flagowym, na każdym poziomie.
career_start_voyage = Wypłyń
career_resume_voyage = Płyń dalej
career_best_voyages = Najlepsze rejsy
career_latest_voyages = Ostatnie rejsy
career_voyage_best = { $won ->
    [yes] Wygrany
   *[no] Etap { $stop }
}
