chart_title = Campagna
chart_chapter = CAPITOLO { $number }
chart_chapter_stars = { $stars } su { $most } ★
chart_chapter_spoken = Capitolo { $number }, { $title }: { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
} su { $most }

chart_stop = Missione { $number }, { $title }, { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
}
chart_stop_locked = Missione { $number }, { $title }, bloccata

chart_to_briefing = Ordini: { $title }
chart_mission = { $chapter } · Missione { $number }
chart_resume = Riprendi
chart_win_first = Prima vinci la missione { $number }
chart_set_sail = Salpa
chart_own_fleet = La tua flotta
chart_enemy_fleet = Flotta nemica
chart_fleet = { $fleet }: { $ships }
chart_map = { $size }, { $rival }
chart_speech = { rank }: { $words }

chart_won_spoken = { $title } { $stars }.
chart_to_voyage = Parti per il viaggio
chart_to_chart = Torna alla carta
