puzzle_hint_line = { $name }. { $reason }

puzzle_step_full = { $total ->
    [0] Пустая линия
   *[other] Полная линия
}
puzzle_step_full_why = { $total ->
    [0] Сумма в { puzzle_line.in } равна 0, значит, там только вода.
    [one] В { puzzle_line.in } уже есть { $total } палуба, как и нужно, значит, остальное — вода.
    [few] В { puzzle_line.in } уже есть { $total } палубы, как и нужно, значит, остальное — вода.
    [many] В { puzzle_line.in } уже есть { $total } палуб, как и нужно, значит, остальное — вода.
   *[other] В { puzzle_line.in } уже есть { $total } палубы, как и нужно, значит, остальное — вода.
}

puzzle_step_needs_all = Места впритык
puzzle_step_needs_all_why = { $needs ->
    [1] В { puzzle_line.in } не хватает одной палубы, и свободная клетка одна, значит, на { $cells } палуба.
    [one] В { puzzle_line.in } не хватает { $needs } палубы, и свободных клеток столько же, значит, на { $cells } палубы.
    [few] В { puzzle_line.in } не хватает { $needs } палуб, и свободных клеток столько же, значит, на { $cells } палубы.
    [many] В { puzzle_line.in } не хватает { $needs } палуб, и свободных клеток столько же, значит, на { $cells } палубы.
   *[other] В { puzzle_line.in } не хватает { $needs } палубы, и свободных клеток столько же, значит, на { $cells } палубы.
}

puzzle_given_part = { $given ->
    [W] вода
    [S] однопалубный корабль
    [T] верхний конец корабля
    [B] нижний конец корабля
    [L] левый конец корабля
    [R] правый конец корабля
    [C] середина корабля
   *[V] часть корабля
}
puzzle_step_goes_on = Продолжение корабля
puzzle_step_goes_on_why = Заданная клетка { $cell } — { puzzle_given_part }, значит, он продолжается на { $cells }.
puzzle_step_given_water = Вода у заданной клетки
puzzle_step_given_water_why = Заданная клетка { $cell } — { puzzle_given_part }, а корабли не касаются, значит, { puzzle_are_water }.
puzzle_are_water = на { $cells } вода

puzzle_step_corners = Пустые углы
puzzle_step_corners_why = Корабля на { $piece } нельзя касаться даже углом, значит, { puzzle_are_water }.

puzzle_step_middle = От середины в обе стороны
puzzle_step_middle_blocked = { $way ->
    [horizontal] Заданная клетка { $cell } — середина корабля, и по вертикали места нет, значит, он идёт по горизонтали, через { $cells }.
   *[vertical] Заданная клетка { $cell } — середина корабля, и по горизонтали места нет, значит, он идёт по вертикали, через { $cells }.
}
puzzle_step_middle_joined = Заданная клетка { $cell } — середина корабля, и с одной стороны палуба есть, значит, есть и с другой, на { $cells }.

puzzle_step_ends = Длиннее не бывает
puzzle_step_ends_why = Корабль на { $piece } уже { n_length_decks }палубный, а длиннее во флоте нет, значит, { puzzle_are_water }.

puzzle_step_only_place = Единственное место
puzzle_step_only_place_why = { $ships ->
    [1] Для самого длинного из оставшихся, { n_length_decks }палубного, место одно, значит, на { $cells } корабль.
   *[other] Самых длинных, { n_length_decks }палубных, осталось { $ships }, и мест для них тоже { $ships }, значит, на { $cells } корабли.
}

puzzle_step_cannot_grow = Расти некуда
puzzle_step_too_long_why = Самый длинный из оставшихся — { n_longest_decks }палубный, а с палубой на { $cells } фрагмент { $piece } стал бы длиннее.
puzzle_step_cannot_grow_why = При таких суммах и отметках ни один оставшийся корабль не накроет сразу и фрагмент { $piece }, и { $cells }.

puzzle_step_no_room = Мало места
puzzle_step_gap_why = Самый короткий из оставшихся — { n_shortest_decks }палубный, и просвет ему мал, значит, { puzzle_are_water }.
puzzle_step_no_room_why = Однопалубных не осталось, а любой другой корабль на { $cell } не поместится или превысит сумму ряда { $row } либо столбца { $column }, значит, там вода.

puzzle_step_must_grow = Придётся расти
puzzle_step_must_grow_why = { $is_outgrown ->
    [yes] Все { n_length_decks }палубные найдены, значит, фрагмент { $piece } должен вырасти, а любой подходящий корабль накроет { $cells }.
   *[no] Фрагмент { $piece } не может на этом закончиться, а любой подходящий корабль накроет { $cells }.
}

puzzle_step_shared = Общее для всех мест
puzzle_step_shared_why = { $ships ->
    [1] Где бы ни встал { n_length_decks }палубный корабль, он накроет { $cells }, значит, там корабль.
   *[other] Оставшимся { n_length_decks }палубным (их { $ships }) не хватит мест, если не занять { $cells }, значит, там корабль.
}

puzzle_step_ruled_out = Помеха для всех мест
puzzle_step_ruled_out_why = { $ships ->
    [1] Где бы ни встал { n_length_decks }палубный корабль, он коснётся { $cells }, значит, там вода.
   *[other] С палубой на { $cells } оставшимся { n_length_decks }палубным (их { $ships }) не хватит мест, значит, там вода.
}

puzzle_step_wrong = Неверная отметка
puzzle_step_wrong_why = { $mark ->
    [ship] На { $cell } нет корабля: сначала снимите эту отметку.
   *[water] На { $cell } не вода: сначала снимите эту отметку.
}

puzzle_what_if = Допущение
puzzle_what_if_why = { $mark ->
    [ship] Вода на { $cell } ведёт к противоречию, значит, там корабль.
   *[water] Корабль на { $cell } ведёт к противоречию, значит, там вода.
}
puzzle_what_if_too_long = Это показывает полный перебор, но шагов в нём столько, что не уследить.
puzzle_suppose = { $mark ->
    [ship] Допустим, на { $cell } корабль.
   *[water] Допустим, на { $cell } вода.
}
puzzle_hence = { $mark ->
    [ship] Значит, на { $cell } не вода, а корабль.
   *[water] Значит, на { $cell } не корабль, а вода.
}
puzzle_fault_over = Но тогда { puzzle_line } превышает свою сумму.
puzzle_fault_short = Но тогда в { puzzle_line.in } не хватает клеток, чтобы набрать сумму.
puzzle_fault_touching = Но тогда корабль на { $cell } касается другого углом.
puzzle_fault_middle = Но тогда у заданной середины на { $cell } не будет палуб с обеих сторон.
puzzle_fault_too_many = Но тогда { n_length_decks }палубных кораблей больше, чем во флоте.
puzzle_fault_no_place = { $places ->
    [0] Но тогда отметки и суммы не оставляют места для ещё не найденного { n_length_decks }палубного корабля.
    [one] Но тогда на все ненайденные { n_length_decks }палубные корабли есть лишь { $places } место.
    [few] Но тогда на все ненайденные { n_length_decks }палубные корабли есть лишь { $places } места, а этого мало.
    [many] Но тогда на все ненайденные { n_length_decks }палубные корабли есть лишь { $places } мест, а этого мало.
   *[other] Но тогда на все ненайденные { n_length_decks }палубные корабли есть лишь { $places } места, а этого мало.
}
puzzle_fault_stranded = Но тогда ни один из оставшихся кораблей не накроет фрагмент на { $cell }.
