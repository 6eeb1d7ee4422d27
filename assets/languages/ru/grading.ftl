grading_won_by = побеждает { $name }
grading_grade = { $grade ->
    [best] отлично
    [good] хорошо
    [fair] сносно
    [poor] слабо
   *[wasted] впустую
}
grading_mistake = { lesson_mistake }.
grading_no_ship = На { $cell } корабля быть не могло, а на { $best_cell } шанс был { $best }%.
grading_as_good = Клетка { $cell } с шансом { $chance }% была не хуже любой другой.
grading_own_choice = Тренер тоже выбрал бы { $cell } с шансом { $chance }%, хотя на { $best_cell } было { $best }%: так проще найти короткие корабли, а их ищут дольше всего.
grading_as_likely = На { $cell } шанс был { $chance }%, как и у хода тренера, который думает ещё и о коротких кораблях. Наибольший шанс, { $best }%, был на { $best_cell }.
grading_fine = Клетка { $cell } с шансом { $chance }% — хороший выбор, хотя на { $best_cell } было { $best }%.
grading_compared = На { $cell } шанс был { $chance }%, а на { $best_cell } — { $best }%.
grading_enemy_layout = { $armed ->
    [yes] Одними пушками Адмирал потопила бы флот противника в среднем за { n_shots }.
   *[no] Адмирал потопила бы флот противника в среднем за { n_shots }.
}
grading_layout = { $who ->
    [named] Расстановку игрока { $name }
   *[you] Вашу расстановку
} раскрыть { $verdict ->
    [harder] труднее обычного
    [easier] легче обычного
   *[usual] не труднее и не легче обычного
}: Адмирал { $armed ->
    [yes] одними пушками справляется
   *[no] справляется
} с ней за { n_shots }, а со случайной — примерно за { $usual }.

grading_heading = Разбор { name_of_game.gen }: { $described }, { $ending }.
grading_costliest = { $who ->
    [named] { $times ->
        [1] Худшая ошибка игрока { $name }: { $title }.
       *[other] Худшая привычка игрока { $name }: { $title }.
    }
   *[you] { $times ->
        [1] Ваша худшая ошибка: { $title }.
       *[other] Ваша худшая привычка: { $title }.
    }
}
grading_skill_explained = Умение равно 100, если шанс каждого выстрела был не ниже, чем у подсказки тренера.
grading_too_short = Выстрелов слишком мало, чтобы отличить умение от удачи.
grading_explained = Каждый выстрел оценён по тому, что было известно до него.
grading_columns = {"   "}№  цель  итог      шанс   макс.  оценка
grading_estimates = Часть шансов — оценки с точностью до 2 пунктов.
grading_rough_estimates = Часть шансов — грубые оценки.
grading_skill = { $who ->
    [you] Ваше умение: { $skill } из 100.
    [enemy] Умение противника: { $skill } из 100.
   *[named] Умение игрока { $name }: { $skill } из 100.
}
grading_luck = { $kind ->
    [good] Удача: { $luck }, примерно на { n_hits } больше, чем должны были дать эти выстрелы.
    [bad] Удача: { $luck }, примерно на { n_hits } меньше, чем должны были дать эти выстрелы.
   *[even] Удача: { $luck }, попаданий примерно столько, сколько должны были дать эти выстрелы.
}
grading_costly = { $who ->
    [named] Ошибка игрока { $name }: выстрел { $number }. { $why }
   *[you] Ошибка: выстрел { $number }. { $why } Переиграть с этого места: «retry { $number } fresh».
}
grading_poor_aim = { $who ->
    [named] Неудачная цель у игрока { $name }. { $why }
   *[you] Неудачная цель. { $why }
}
grading_wasted_charge = { $who ->
    [named] Потеря зарядов у игрока { $name }. { $why }
   *[you] Потеря зарядов. { $why }
}
