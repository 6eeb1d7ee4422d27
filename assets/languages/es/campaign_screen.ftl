chart_title = Campaña
chart_chapter = CAPÍTULO { $number }
chart_chapter_stars = { $stars } de { $most } ★
chart_chapter_spoken = Capítulo { $number }, { $title }: { $stars } de { $most } estrellas

chart_stop = Misión { $number }, { $title }, { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
chart_stop_locked = Misión { $number }, { $title }, bloqueada

chart_to_briefing = Órdenes: { $title }
chart_mission = { $chapter } · Misión { $number }
chart_resume = Seguir
chart_win_first = Gana antes la misión { $number }
chart_set_sail = Zarpar
chart_own_fleet = Tu flota
chart_enemy_fleet = Flota enemiga
chart_fleet = { $fleet }: { $ships }
chart_map = { $size }, { $rival }
chart_speech = { rank }: { $words }

chart_won_spoken = { $title } { $stars }.
chart_to_voyage = Ir a la travesía
chart_to_chart = Volver al mapa
