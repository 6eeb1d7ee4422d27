chart_title = Campagne
chart_chapter = CHAPITRE { $number }
chart_chapter_stars = { $stars } sur { $most } ★
chart_chapter_spoken = Chapitre { $number }, { $title } : { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur { $most }

chart_stop = Mission { $number }, { $title }, { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
chart_stop_locked = Mission { $number }, { $title }, verrouillée

chart_to_briefing = Briefing : { $title }
chart_mission = { $chapter } · Mission { $number }
chart_resume = Reprendre
chart_win_first = Gagnez d’abord la mission { $number }
chart_set_sail = Appareiller
chart_own_fleet = Votre flotte
chart_enemy_fleet = Flotte ennemie
chart_fleet = { $fleet } : { $ships }
chart_map = { $size }, { $rival }
chart_speech = { rank.title } : { $words }

chart_won_spoken = { $title } { $stars }.
chart_to_voyage = Cap sur le voyage
chart_to_chart = Retour à la carte
