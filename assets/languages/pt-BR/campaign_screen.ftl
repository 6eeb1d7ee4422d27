chart_title = Campanha
chart_chapter = CAPÍTULO { $number }
chart_chapter_stars = { $stars } de { $most } ★
chart_chapter_spoken = Capítulo { $number }, { $title }: { $stars } de { $most } estrelas

chart_stop = Missão { $number }, { $title }, { n_stars }
chart_stop_locked = Missão { $number }, { $title }, bloqueada

chart_to_briefing = Instruções: { $title }
chart_mission = { $chapter } · Missão { $number }
chart_resume = Retomar
chart_win_first = Vença antes a missão { $number }
chart_set_sail = Zarpar
chart_own_fleet = Sua frota
chart_enemy_fleet = Frota inimiga
chart_fleet = { $fleet }: { $ships }
chart_map = { $size }, { $rival }
chart_speech = { rank }: { $words }

chart_won_spoken = { $title } { $stars }.
chart_to_voyage = Rumo à viagem
chart_to_chart = Voltar ao mapa
