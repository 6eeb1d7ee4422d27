chart_title = Кампания
chart_chapter = ГЛАВА { $number }
chart_chapter_stars = { $stars } из { $most } ★
chart_chapter_spoken = Глава { $number }, { $title }: { n_stars } из { $most }

chart_stop = Миссия { $number }, { $title }, { n_stars }
chart_stop_locked = Миссия { $number }, { $title }, закрыта

chart_to_briefing = Задание: { $title }
chart_mission = { $chapter } · Миссия { $number }
chart_resume = Продолжить
chart_win_first = Пройдите миссию { $number }
chart_set_sail = В море
chart_own_fleet = Ваш флот
chart_enemy_fleet = Флот врага
chart_fleet = { $fleet }: { $ships }
chart_map = { $size }, { $rival }
chart_speech = { rank }: { $words }

chart_won_spoken = { $title } { $stars }.
chart_to_voyage = Вперёд, в поход
chart_to_chart = Назад к карте
