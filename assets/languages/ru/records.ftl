record_score = Бои с компьютером: { n_wins }, { n_losses }.
record_abandoned = Не доиграно: { $games }
record_accuracy = Точность за карьеру: { $accuracy }% за { n_shots }
record_streak = Побед подряд: сейчас { $now }, рекорд { $best }
record_against = Против { rank.gen }: { n_wins }, { n_losses }
record_by_mode = { $mode ->
    [missions] Миссии: { n_wins }, { n_losses }
    [hunts] Охота: пройдено { $wins }, брошено { $losses }
    [one_screen] За одним экраном: { n_wins }, { n_losses }
   *[network] По сети: { n_wins }, { n_losses }
}
record_head_to_head = Личные встречи с игроком { $name }: { n_wins }, { n_losses }
record_by = { $measure ->
    [time] по времени
    [accuracy] по точности
   *[shots] по выстрелам
}
record_game_number = (партия { $number })
record_high_scores = Рекорды — ваши лучшие победы без подсказок для каждого набора правил и соперника:
record_no_high_score = Побед без подсказок пока нет.
record_history = Ваши партии, начиная с новых:
record_no_history = Сыгранных партий пока нет.
record_ending = { $ending ->
    [won] победа
    [lost] поражение
    [surrendered] сдача
   *[abandoned] не доиграно
}
record_shots = { n_shots }
record_per_cent = { $figure }%
record_assisted = (с подсказками)

record_contents = { n_games }, { $battles ->
    [one] { $battles } начатая игра
    [few] { $battles } начатые игры
    [many] { $battles } начатых игр
   *[other] { $battles } начатой игры
} и { $patterns ->
    [one] { $patterns } схема
    [few] { $patterns } схемы
    [many] { $patterns } схем
   *[other] { $patterns } схемы
}
record_nothing_new = Все партии и схемы из { $path } у вас уже есть.
record_restored = { $is_stored ->
    [yes] { $has_progress ->
        [yes] Из { $path } восстановлено: { record_contents }, а также звёзды, охоты, задачи или звание.
       *[no] Из { $path } восстановлено: { record_contents }.
    }
   *[no] { $has_progress ->
        [yes] Из { $path } прочитано: { record_contents }, а также звёзды, охоты, задачи или звание. Сохранить их пока не удаётся.
       *[no] Из { $path } прочитано: { record_contents }. Сохранить их пока не удаётся.
    }
}
record_cut_short = Это не всё: повторите восстановление, чтобы получить остальное.
record_players = { $are_new ->
    [yes] Добавлены игроки: { $names }.
   *[no] Совпали игроки: { $names }.
}
record_known_as = { $there } как { $here }

record_way_to_rank = Ещё { n_wins } над { rank.ins }
record_highest_rank = Высшее звание
record_how_rank_comes = Чтобы получить звание, трижды победите соперника этого звания или выше. Победы с подсказками или шансами не в счёт.
record_rank = Ваше звание — { rank }.
record_next_rank = До следующего — ещё { n_wins } над { rank.ins }.
record_new_battle = Бой по прошлым правилам
record_measure = { $measure ->
    [time] время
    [accuracy] точность
   *[shots] выстрелы
}
record_promoted = Новое звание: { rank }
record_first_win = Первая победа над { rival.ins }
record_new = Новый рекорд: { $measures }
record_ready_for = Вы готовы к бою с { rank.ins }: «opponent { $rank }».
record_honour = { $honour }!
record_own_handicap = ваша фора: { $aids }
record_their_handicap = фора игрока { $name }: { $aids }
