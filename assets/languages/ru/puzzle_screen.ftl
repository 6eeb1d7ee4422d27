solitaire_level = Уровень
solitaire_time = Время
solitaire_minutes = { $minutes } мин
solitaire_pause = Пауза
solitaire_paused = На паузе
solitaire_fleet = Флот
solitaire_length = { n_length }
solitaire_left = { $ships ->
    [0] все найдены
   *[other] ещё { $ships }
}
solitaire_rules = Правила
solitaire_given = Задано: изменить нельзя
solitaire_mark_with = Отметка
solitaire_tool = { $mark ->
    [ship] Корабль
   *[water] Вода
}
solitaire_by_click = Клик
solitaire_by_right_click = Правый клик
solitaire_more = Ещё
solitaire_copy_id = Копировать код

solitaire_grid = Поле задачи
solitaire_cell = { $cell }, { $mark ->
    [ship] корабль
    [water] вода
   *[off] свободно
}
solitaire_given_cell = { $cell }, задано: { puzzle_given_part }
solitaire_total = { puzzle_line }, сумма { $total }, { $state ->
    [met] сошлась
    [broken] не сойдётся
   *[unmet] отмечено { $marked }
}
solitaire_total_action = Заливает остаток линии водой

solitaire_hint = Подсказка
solitaire_stuck = Застряли?
solitaire_stuck_note = Подсказка покажет самый простой шаг и объяснит его.
solitaire_ask = Взять подсказку
solitaire_show_me = Показать
solitaire_begin = Начать
solitaire_got_it = Понятно
solitaire_fill_in = Отметить
solitaire_take_off = Снять
solitaire_stage = { $stage } из { $stages }
solitaire_next = Далее
solitaire_previous = Назад
solitaire_last = В конец
solitaire_former_places = Контуры — места, где он мог стоять раньше.
solitaire_checked = Проверено
solitaire_how_fill = Нажмите на сумму линии, чтобы залить её водой.
solitaire_how_ship = { $count ->
    [1] Нажмите подсвеченную клетку.
   *[other] Нажмите подсвеченные клетки или проведите по ним.
}
solitaire_how_water = { $has_touch ->
    [yes] Вода — два касания. Или сперва выберите «Вода».
   *[no] Вода — правый клик или два обычных.
}

solitaire_solved = Решено!
solitaire_copied = Скопировано
solitaire_next_lesson = Далее
solitaire_lessons_done = Дальше научат подсказки

puzzles_title = Задачи
puzzles_continue = Продолжить
puzzles_learn = Научитесь за три задачи
puzzles_learn_note = Найдите скрытый флот с помощью логики. Уроки помогут.
puzzles_lesson = { $number }. { puzzle_lesson_title }
puzzles_lesson_done = Решено
puzzles_new = Новая задача
puzzles_size = Размер
puzzles_start = Начать
puzzles_making = Минутку…
puzzles_today = Задача дня
puzzles_today_note = Одна на всех. От понедельника к воскресенью всё труднее.
puzzles_play_today = Решать
puzzles_play_again = Решить снова
puzzles_day_unsolved = Не решена
puzzles_weekday = { $weekday ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Вс
}
puzzles_pasted = Задача от друга
puzzles_id_box = Вставьте код
puzzles_open = Открыть

career_tab_puzzles = Задачи
career_no_puzzles = Решённых задач пока нет. Здесь будет ваше лучшее время для каждого размера и уровня.
career_best_times = Лучшее время без подсказок
career_puzzles_solved = { $hinted ->
    [0] { puzzle_count }
   *[other] { puzzle_count }, с подсказками { $hinted }
}
career_latest_puzzles = Последние
