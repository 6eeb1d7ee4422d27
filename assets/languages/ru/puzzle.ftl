puzzle_name = Головоломка «Морской бой»
puzzle_numbered = Задача { $number }
puzzle_daily = Задача за { $date }
puzzle_lesson = Урок { $number } из { $lessons }
puzzle_pasted = Задача по коду
puzzle_kind = { $size }, { option_word }
puzzle_line = { $is_row ->
    [yes] ряд { $name }
   *[no] столбец { $name }
}
    .in = { $is_row ->
        [yes] ряду { $name }
       *[no] столбце { $name }
    }
puzzle_found = найдено { $found } из { $ships }
puzzle_hints = { $hints ->
    [0] без подсказок
    [one] { $hints } подсказка
    [few] { $hints } подсказки
    [many] { $hints } подсказок
   *[other] { $hints } подсказки
}
puzzle_count = решено { $solved }
about_level = { $option ->
    [easy] Хватит сумм и заданных клеток.
    [normal] Нужно ещё учитывать, какие корабли остались.
    [hard] Нужно ещё сравнивать места корабля и делать короткие допущения.
   *[expert] Нужны и допущения подлиннее.
}

puzzle_rule_fleet = На поле спрятан известный флот. Отметьте все его палубы, и задача решена.
puzzle_rule_totals = Каждая сумма — это число палуб в её ряду или столбце.
puzzle_rule_apart = Корабли не касаются даже углами.
puzzle_rule_reason = Решение одно, и его можно найти логикой, не угадывая.
puzzle_rule_commands = { LETTERS() ->
    [columns] «mark Б4 Б5 ship» и «mark В1-В4 water» отмечают клетки, «fill Г» заливает водой остаток столбца Г, а «hint» объясняет шаг.
   *[rows] «mark Б4 Б5 ship» и «mark В1-В4 water» отмечают клетки, «fill Г» заливает водой остаток ряда Г, а «hint» объясняет шаг.
}

puzzle_lesson_title = { $number ->
    [1] Суммы
    [2] Заданные клетки
   *[3] Флот
}
puzzle_lesson_start = { $number ->
    [1] Здесь спрятано шесть кораблей. Суммы справа и снизу — это число палуб в ряду или столбце. Отмечайте, где точно вода, и корабли проявятся.
    [2] Корабли не касаются даже углами. Клетка с загнутым уголком задана. Заострённая — это конец корабля. С четырьмя стрелками — середина корабля, который идёт по горизонтали или вертикали.
   *[3] На этот раз одних сумм не хватит. Смотрите, какие корабли ещё не найдены и где они могут стоять.
}
puzzle_lesson_alone = { $number ->
    [1] Ищите линию, где все палубы уже есть или нужны все свободные клетки.
    [2] Теперь вы. Ищите линию, где все палубы уже есть или нужны все свободные клетки.
   *[3] Теперь вы. Смотрите на суммы и отмечайте воду вокруг кораблей.
}

puzzle_begun = { $title }: { $kind }. Флот: { $fleet }.
puzzle_resumed = Продолжаем: { $title }, { $kind }, { $found }.
puzzle_for_practice = Это тренировка, на серию она не влияет.
puzzle_marked = { $mark ->
    [ship] Корабль: { $cells }.
    [water] Вода: { $cells }.
   *[off] Без отметки: { $cells }.
}
puzzle_many_cells = { n_count_cells }
puzzle_nothing_to_fill = В этой линии нет свободных клеток.
puzzle_undone = Отменено.
puzzle_redone = Повторено.
puzzle_cleared = Ваши отметки сняты. «undo» вернёт их.
puzzle_rewound = { $moves ->
    [0] Неверных отметок нет, отменять нечего.
    [one] Отменён { $moves } ход, и неверных отметок больше нет.
    [few] Отменено { $moves } хода, и неверных отметок больше нет.
    [many] Отменено { $moves } ходов, и неверных отметок больше нет.
   *[other] Отменено { $moves } хода, и неверных отметок больше нет.
}
puzzle_ship_found = Найден { n_length_decks }палубный корабль, начало на { $head }.
puzzle_lines_broken = { $count ->
    [1] { $lines }: сумма уже не сойдётся.
   *[other] { $lines }: суммы уже не сойдутся.
}
puzzle_clash = Эти отметки нарушают правила: корабли не касаются и должны сходиться с флотом и заданными клетками.
puzzle_checked = { $wrong ->
    [0] Неверных отметок нет.
    [one] { $wrong } отметка неверна.
    [few] { $wrong } отметки неверны.
    [many] { $wrong } отметок неверны.
   *[other] { $wrong } отметки неверны.
}
puzzle_offer_rewind = «rewind» вернёт к моменту до первой ошибки.
puzzle_hint_hidden = Подсказка скрыта.
puzzle_board_key = Знаки: # корабль, ~ вода, . свободно. Задано: O однопалубный, < > ^ v конец, + середина, @ любая часть, = вода.
puzzle_board_left = Осталось найти: { $fleet }.
puzzle_solved = Решено за { $time }, { puzzle_hints }.
puzzle_lesson_solved = Решено за { $time }
puzzle_solved_in_brief = Решено за { $time }, { puzzle_hints }
puzzle_new_best = Новый рекорд
puzzle_first_best = Первый рекорд
puzzle_best_is = Ваш рекорд — { $time }
puzzle_repeat = Уже решалась
puzzle_hinted = С подсказками рекорда нет
puzzle_after = «puzzle» начнёт новую задачу, а «share» выдаст итог.
puzzle_shared = { puzzle_name }, { $kind }
puzzle_shared_daily = { puzzle_name } за { $date }, { $kind }
puzzle_today = Задача дня: { $kind }
puzzle_today_solved = Задача дня решена за { $time }, { puzzle_hints }
puzzle_figures_heading = Задачи: { puzzle_count }.
puzzle_figures = { $kind }: { puzzle_count }, с подсказками { $hinted }
puzzle_figures_best = рекорд { $time }

puzzle_none_on_view = это относится к задаче: её начнёт «puzzle»
puzzle_on_view = это относится к бою, а сейчас открыта задача: «new» начнёт бой и сохранит её
puzzle_is_solved = эта задача решена: новую начнёт «puzzle»
puzzle_given = клетка { $cell } задана, её не изменить
puzzle_nothing_to_undo = отменять нечего: отметок ещё не было
puzzle_nothing_to_redo = повторять нечего: отменённых ходов нет
puzzle_nothing_to_clear = снимать нечего: отметок нет
puzzle_no_solution = у этой задачи нет решения: проверьте, целиком ли скопирован код
puzzle_several_solutions = у этой задачи несколько решений, и логикой её не решить: проверьте, целиком ли скопирован код
puzzle_too_hard = в этой задаче слишком много неизвестного: перебор (попыток: { $tries }) не показал, одно ли у неё решение
puzzle_elsewhere = эта задача открыта в другой копии программы: продолжите там или сначала введите там «pause»
puzzle_all_given = в этой задаче заданы все палубы, решать нечего
puzzle_to_come = задача за { $date } ещё впереди: сегодня { $today }
puzzle_none_on = задачи за { $date } нет: первая вышла { $first }
puzzle_no_such_lesson = урока { $number } нет: выберите от 1 до { $lessons }
puzzle_nothing_to_share = задача за { $date } ещё не решена: её откроет «puzzle daily { $typed }»
puzzle_bad_size = { $input } — не размер задачи: выберите от { $least } до { $most }
puzzle_not_a_line = { $input } — не ряд и не столбец: укажите { LETTERS() ->
    [columns] букву столбца от А до { $letter } или номер ряда
   *[rows] букву ряда от А до { $letter } или номер столбца
} от 1 до { $number }
puzzle_not_in_line = { $one } и { $other } не в одном ряду или столбце, отрезком их не соединить

puzzle_id_missing = это не код задачи: он начинается с размера и флота, например 6x6f3,3,2,1:
puzzle_id_seed = это случайное зерно из Boats, его читает только Boats: скопируйте там код игры (game id), с двоеточием
puzzle_id_no_totals = код обрывается после флота: дальше нужны двоеточие и суммы
puzzle_id_size = столбцов в коде { $columns }, а рядов { $rows }: тех и других должно быть от { $least } до { $most }
puzzle_id_long_ship = в коде есть корабль длиной { $length }: наибольшая допустимая длина — { $most }
puzzle_id_fleet = наибольшая длина корабля в коде — { $longest }, и на каждую длину до неё нужно по числу: сейчас их { $found }
puzzle_id_no_ships = в коде нет ни одного корабля
puzzle_id_many_ships = кораблей в коде больше { $most }, а это предел
puzzle_id_number = в коде на месте числа стоит { $input }
puzzle_id_totals = сумм в коде должно быть { $wanted }, по одной на столбец и ряд, а их { $found }
puzzle_id_total = по коду сумма в { puzzle_line.in } больше числа клеток в этой линии
puzzle_id_letter = среди клеток в коде есть { $input }: допустимы латинские буквы от a до z, а также W, S, T, B, L, R, C и V
puzzle_id_cells = в коде больше клеток, чем на поле
