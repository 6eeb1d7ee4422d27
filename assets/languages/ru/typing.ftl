typing_no_size = в правилах нужен размер от 6 до 15, например «10 classic»
typing_bad_size = { LETTERS() ->
    [columns] { $input } — не размер поля: выберите от 6 до 15 либо столбцы и ряды, например 10x14
   *[rows] { $input } — не размер поля: выберите от 6 до 15 либо ряды и столбцы, например 10x14
}
typing_unknown_rule = { $input } — не правило: выберите из { $words }
typing_conflict = { $one } и { $other } несовместимы: выберите одно
typing_no_ships = во флоте нет кораблей: укажите их длины, например fleet/4-3-2-1
typing_too_many_ships = кораблей во флоте может быть не больше { $most }, а указано { $ships }
typing_bad_length = { $input } — не длина корабля: укажите каждую от 1 до { $most }, например fleet/4-3-2-1
typing_crowded = { n_ships } общей длиной { $cells } не разместить на поле { $islands ->
    [yes] { $apart ->
        [yes] { $size } с островами и без касаний
       *[no] { $size } с островами
    }
   *[no] { $apart ->
        [yes] { $size } без касаний
       *[no] { $size }
    }
}
typing_crowded_remedy = уберите часть кораблей или выберите поле побольше
typing_too_small = флоту «{ option_word }» нужно поле площадью не меньше { $least } × { $least }, а не { $size }
typing_too_large = исходный флот рассчитан на поля до 10 × 10, а не { $size }: выберите classic, russian или свой
typing_bad_volley = { $input } — не размер залпа: укажите от 2 до 9 выстрелов, например salvo/3
typing_unreadable_ship = { $input } — не корабль: укажите первую клетку, h или v и длину, например a1h5
typing_extra_ship = корабля { $input } в этом флоте не осталось: весь флот — { $ships }
typing_long_name = { $input } длиннее { n_most_characters }: сократите
typing_not_a_name = { $input } не годится в имена: видимых символов должно быть от 1 до { $most }
typing_not_a_tag = { $input } — не тег: допустимы только буквы и цифры
typing_use_as_in = введите «{ $syntax }», например «{ $example }»
typing_use = введите «{ $syntax }»
typing_part = { $part ->
    [action] действие
    [cell] клетку
    [file] имя файла
    [line] ряд или столбец
    [mark] отметку (ship, water или off)
    [name] имя
    [number] номер
    [orientation] направление
    [ship] название корабля
    [store] припас
    [text] текст
   *[value] значение
}
typing_long_line = строка длиннее { n_most_characters }: сократите её
typing_near_command = { $input } — не команда: может быть, «{ $name }»?
typing_not_a_command = { $input } — не команда: список покажет «help»
typing_init_or_shot = «i { $number }» может быть и новой партией, и выстрелом: введите «init { $number }» или «shoot И{ $number }»
typing_missing = вы не указали { typing_part }
typing_twice = вы дважды указали { typing_part }
typing_unexpected = { $input } здесь лишнее
typing_not_a_number = { $input } — не число от 1 и выше
typing_not_a_cell = { LETTERS() ->
    [columns] { $input } — не клетка: укажите столбец и ряд, например Б4; { $range }
   *[rows] { $input } — не клетка: укажите ряд и столбец, например Б4; { $range }
}
typing_not_latin = буквы из { $input } на поле нет: возьмите русскую от А до П, кроме Ё и Й, или латинскую
typing_off_grid = клетка { $input } вне поля
typing_not_a_ship = { $input } — не корабль: в этом флоте есть { $ships }
typing_not_an_orientation = { $input } — не направление: укажите h или v
typing_not_a_heading = { $input } — не курс: укажите n, e, s или w
typing_two_headings = из угла у торпеды два пути: введите «{ $one }» или «{ $other }»
typing_wrong_ends = { $one } и { $other } не могут быть концами { ship.gen }: длина корабля — { n_length } по горизонтали или вертикали
typing_not_an_opponent = { $input } — не соперник: выберите из { $words } или сыграйте с человеком: «versus NAME»
typing_not_a_setting = { $input } — не настройка: выберите из { $words }
typing_bad_value = у { $setting } не бывает значения { $input }: выберите { $allowed }
typing_not_a_relay = { $input } — не посредник: укажите default, off или адрес вроде https://relay.example.org
typing_not_a_date = { $input } — не дата: укажите год, месяц и день, например 2026-12-01
typing_not_a_port = { $input } — не порт: выберите от 1 до 65535
typing_long_chat = сообщение не может быть длиннее { n_most_characters }: сократите его
typing_unconfirmed = это сотрёт все сыгранные партии: чтобы подтвердить, введите «history clear confirm»
