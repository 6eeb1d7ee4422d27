sailing_hull = Броня { $hull } из { $most }
sailing_flagship = Ваш флагман
sailing_surrender = Поход закончится здесь поражением.

sailing_sea = { $cleared ->
    [yes] Море { $number } · пройдено
   *[no] Море { $number }
}
sailing_sea_before = Предыдущее море
sailing_sea_after = Следующее море
sailing_harbour_label = Гавань
sailing_here = Вы здесь
sailing_harbour = Гавань: флагман, сложность и код
sailing_place = Этап { $number }, { $name }
sailing_legend = { $kind ->
    [dock] Большой ремонт
    [workshop] Улучшения
   *[depot] Припасы
}
sailing_legend_hazard = Угроза

sailing_tab = { $number } { $name }
sailing_sail = Идти сюда
sailing_next_stop = Выбрать этап
sailing_doctrine = Доктрина
sailing_bounty = Премия: { $stores }
sailing_rewards = Награда на выбор
sailing_last_stop = Победите здесь, и поход пройден.

sailing_code = Код
sailing_copy_code = Копировать
sailing_code_about = С этим кодом друг пройдёт те же моря.
sailing_friends_code = Код друга
sailing_use_code = Задать

sailing_hunt_won = Охота удалась
sailing_choose_reward = Выберите награду
sailing_take = Взять { $number }: { $reward }
sailing_kind_repair = Сразу
sailing_kind_refit = Улучшение
sailing_kind_stores = Припасы
sailing_repair = { $gain ->
    [0] Ваша броня и так цела.
   *[other] Броня сразу вырастет с { $from } до { $to }.
}

sailing_price = { $even ->
    [yes] Цена промаха: { $most }
   *[no] Цена промаха: от { $least } до { $most }
}
sailing_officers_doctrine = Доктрина { rank.gen }
sailing_hazard_ended = { $hazard }: угроза снята.
sailing_enemy_fleet = Флот врага
sailing_kit = Припасы и улучшения
sailing_times_left = { $left ->
    [0] В этой охоте больше не сработает.
    [one] В этой охоте может сработать ещё { $left } раз.
    [few] В этой охоте может сработать ещё { $left } раза.
    [many] В этой охоте может сработать ещё { $left } раз.
   *[other] В этой охоте может сработать ещё { $left } раза.
}
sailing_free = { $short ->
    [yes] 0
   *[no] даром
}
sailing_gained = { $short ->
    [yes] +{ $hull }
   *[no] броня +{ $hull }
}
sailing_paid = { $short ->
    [yes] −{ $hull }
   *[no] броня −{ $hull }
}
sailing_legend_range = Шаги до ближайшей целой палубы
sailing_legend_water = Ближе — точно вода
sailing_legend_crossing = Пересечение двух колец

sailing_grading = Оценка выстрелов…
sailing_move = Ход { $number } из { $moves }
sailing_move_before = Предыдущий ход
sailing_move_after = Следующий ход
sailing_ended = { $won ->
    [yes] Поход пройден
   *[no] Поход окончен
}
sailing_account = Куда ушла броня. Нажмите этап для разбора
sailing_next_danger = Сложность { $danger }
