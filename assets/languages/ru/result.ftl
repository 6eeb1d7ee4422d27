result_unit = { $assisted ->
    [yes] { result_turns }, с подсказками
   *[no] { result_turns }
}
result_turns = { $turn ->
    [turn] { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
   *[shot] { $count ->
        [one] выстрел
        [few] выстрела
        [many] выстрелов
       *[other] выстрела
    }
}
result_against_par = { $by ->
    [0] { $unit }: ровно норма
   *[other] { $under ->
        [yes] { $unit }: на { $by } лучше нормы
       *[no] { $unit }: на { $by } хуже нормы
    }
}
result_par = { $with_weapons ->
    [yes] Норма — { $par }, средний счёт Адмирала без оружия
   *[no] Норма — { $par }, средний счёт Адмирала
}
result_par_coming = Считаем норму по игре Адмирала…
result_sunk = Потоплено { $sunk } из { $ships }
result_skill = Умение, из 100
result_skill_of = Умение: { $name }
result_skill_means = 100 — каждый ход как у тренера
result_luck = { $luck ->
    [good] Повезло
    [bad] Не повезло
    [even] Обычная удача
   *[unknown] Удача
}
result_luck_means = { $luck ->
    [good] Попаданий больше ожидаемого
    [bad] Попаданий меньше ожидаемого
   *[even] Попаданий около ожидаемого
}
result_grading = Тренер оценивает выстрелы…
result_figure_spoken = { $figure }. { $title }
result_squares = Ваши выстрелы по порядку: синий — мимо, жёлтый — ранен, красный — убит.
result_no_mistakes = Без ошибок
result_no_poor_shot = Слабых выстрелов тренер не нашёл.

result_finds = От попадания до гибели
result_fire = { $who ->
    [you] Ваш огонь
    [named] Огонь: { $name }
   *[enemy] Огонь врага
}
result_tally = { n_hits } из { $shots }
result_sunk_on = Найден { $found }-м выстрелом, убит { $sunk }-м
result_untouched = Не найден
result_afloat = Найден { $found }-м выстрелом, на плаву, { n_hits }
# $fate is masculine, so it is said of «корабль».
result_ship_spoken = { $who ->
    [you] Ваш корабль
    [named] Корабль игрока { $name }
   *[enemy] Корабль противника
}, { ship }, на { $cell } { $way ->
    [vertical] по вертикали
   *[horizontal] по горизонтали
}: { $fate }
