chart_title = Kampania
chart_chapter = ROZDZIAŁ { $number }
chart_chapter_stars = { $stars } z { $most } ★
chart_chapter_spoken = Rozdział { $number }, { $title }: { $stars } z { $most } gwiazdek

chart_stop = Misja { $number }, { $title }, { n_stars }
chart_stop_locked = Misja { $number }, { $title }, zablokowana

chart_to_briefing = Odprawa: { $title }
chart_mission = { $chapter } · Misja { $number }
chart_resume = Wznów
chart_win_first = Najpierw wygraj misję { $number }
chart_set_sail = Wypłyń
chart_own_fleet = Twoja flota
chart_enemy_fleet = Flota wroga
chart_fleet = { $fleet }: { $ships }
chart_map = { $size }, { $rival }
chart_speech = { rank.title }: { $words }

chart_won_spoken = { $title } { $stars }.
chart_to_voyage = Ruszaj w rejs
chart_to_chart = Wróć do mapy
