replay_title = Разбор
replay_export = Экспорт
replay_about_mode = { $game }: { $ending }.
replay_about_people = { $game }: { $ending }. Играют { $first } и { $second }. { $rules }.
replay_about_rival = { $game }: { $ending }, соперник — { $name }. { $rules }.
replay_tab_summary = Итоги
replay_tab_moves = Ходы

replay_play = Воспроизвести
replay_pause = Пауза
replay_previous_shot = Предыдущий выстрел
replay_next_shot = Следующий выстрел
replay_previous_mistake = Предыдущая ошибка
replay_next_mistake = Следующая ошибка
replay_slider = Выстрел

replay_move = { $outcome ->
    [hit] { $aim } ранен
    [sunk] { $aim } убит
   *[none] { $aim }
}
replay_move_tip = Ход { $number }: { replay_move }, { $verdict }
replay_move_ungraded = Ход { $number }: { replay_move }, оценки пока нет

replay_exact_odds = точные шансы
replay_estimated_odds = примерные шансы
replay_end = Конец: { $ending }
replay_end_about = Оба флота открыты. Листайте назад ползунком или стрелками, чтобы увидеть оценку каждого выстрела.
replay_being_graded = { $who ->
    [you] Оцениваем ваш выстрел…
    [enemy] Оцениваем выстрел противника…
   *[named] Оцениваем выстрел игрока { $name }…
}
replay_outcome = { $outcome ->
    [hit] { $cell }, ранен
    [sunk] { $cell }, убит
   *[miss] { $cell }, мимо
}
replay_shot = { $who ->
    [you] Ваш выстрел { $number }
    [enemy] Противник, выстрел { $number }
   *[named] { $name }, выстрел { $number }
}: { replay_outcome }
replay_volley = { $who ->
    [you] Ваш залп
    [enemy] Залп противника
   *[named] Залп игрока { $name }
}, выстрелы { $first }–{ $last }
replay_volley_shot = { replay_outcome }: { $grade } ({ $percent }%)
replay_attack = { $who ->
    [you] Ваш{ weapon.ending } { weapon }
    [enemy] { weapon_title } противника
   *[named] { weapon_title } игрока { $name }
}: { $result }
replay_shot_legend = Золотые клетки — самые вероятные, шанс в процентах. Круг — выстрел, ромб — ход получше.
replay_attack_legend = Круги — зона действия, ромбы — цель получше.
replay_retry = Переиграть
replay_retry_tip = Переиграть с этого выстрела против нового флота, который не противоречит прежним выстрелам. Это вне зачёта.
replay_same_fleet = Тот же флот
replay_same_fleet_tip = То же, но против флота из этой самой партии.

replay_progress = Оценка партии: { $percent }%
replay_lesson = { $times ->
    [1] { $who ->
        [named] { $name }: худшая ошибка
       *[you] Ваша худшая ошибка
    }
   *[other] { $who ->
        [named] { $name }: худшая привычка
       *[you] Ваша худшая привычка
    }
}
replay_show_me = Показать
replay_show_me_tip = Перейти к следующему такому выстрелу.
replay_skill = Умение
replay_luck = Удача
replay_scores_about = Умение 100 — каждый ход как у тренера. Удача — перебор или недобор попаданий.
replay_costliest = { $who ->
    [named] { $name }: худшие выстрелы
   *[you] Ваши худшие выстрелы
}
replay_no_mistake = Таких нет: серьёзных ошибок не было.
replay_costly_shot = Выстрел { $number }: шанс { $chance }%, лучший { $best }%
replay_poor_aim = Неудачная цель: { $aim }
replay_wasted_charge = Впустую: { n_charge }
replay_race_heading = Гонка: попадания сторон по ходам
replay_race = Гонка
replay_finds = { $who ->
    [named] { $name }: от попадания до гибели
   *[you] Ваш флот: от попадания до гибели
}
replay_undecided = Партию бросили раньше, чем что-то решилось.
