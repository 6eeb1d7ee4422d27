hunt_rules = { $size }, { n_ships }
hunt_islands = острова
hunt_apart = врозь
hunt_salvos = залпы
hunt_under_par = на { $shots } лучше нормы
hunt_at_par = ровно норма
hunt_over_par = на { $shots } хуже нормы
hunt_score = { $assisted ->
    [yes] { n_shots }, { $against_par }, с подсказками
   *[no] { n_shots }, { $against_par }
}
hunt_given_up = { $assisted ->
    [yes] сдача после { n_shots.gen }, с подсказками
   *[no] сдача после { n_shots.gen }
}
hunt_streak = { $days ->
    [0] Серии пока нет
   *[other] Серия: { n_days }
}
hunt_no_return_fire = Ответного огня нет.
hunt_volley = В залпе { n_shots }.
hunt_begins = { $counts ->
    [yes] Начинается охота за { $date }: { $rules }, норма { $par }. Попытка идёт в зачёт.
   *[no] Начинается охота за { $date }: { $rules }, норма { $par }. Это тренировка.
}
hunt_ended = Ваша охота: { $score }.
hunt_streak_kept = { $days ->
    [0] Серии у вас пока нет.
   *[other] Ваша серия — { n_days }.
}
hunt_next_is_practice = Новая попытка будет тренировкой.
hunt_was_practice = Это была тренировка.
hunt_how_to_share = «share» выдаст итог, чтобы им поделиться.
hunt_shared = { $counts ->
    [yes] Морской бой, охота { $date }
   *[no] Морской бой, охота { $date } (тренировка)
}
hunt_shared_score = Норма { $par }: { $score }
share_level = Уровень { $level } из { $levels }
hunt_unplayed = { $rules }, норма { $par }
hunt_today = { $streak }. Сегодня, { $today }: { $score }.
