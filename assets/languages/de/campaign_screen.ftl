chart_title = Kampagne
chart_chapter = KAPITEL { $number }
chart_chapter_stars = { $stars } von { $most } ★
chart_chapter_spoken = Kapitel { $number }, { $title }: { $stars } von { $most } Sternen

chart_stop = Mission { $number }, { $title }, { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
chart_stop_locked = Mission { $number }, { $title }, gesperrt

chart_to_briefing = Auftrag: { $title }
chart_mission = { $chapter } · Mission { $number }
chart_resume = Weiter
chart_win_first = Gewinne erst Mission { $number }
chart_set_sail = Leinen los
chart_own_fleet = Deine Flotte
chart_enemy_fleet = Feindflotte
chart_fleet = { $fleet }: { $ships }
chart_map = { $size }, { $rival }
chart_speech = { rank.officer }: { $words }

chart_won_spoken = { $title } { $stars }.
chart_to_voyage = Auf zur Reise
chart_to_chart = Zurück zur Karte
