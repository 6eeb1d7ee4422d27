widget_back = Назад
widget_cancel = Отмена
widget_goal = { $earned ->
    [yes] Звезда
   *[no] Без звезды
}: { $goal }
widget_goal_with_figure = { widget_goal } ({ $figure })

widget_bars = { $title }. { $pairs }
widget_bar_pair = { $name }: { $first_name } { $first }, { $second_name } { $second }
widget_line = { $title }, в конце { $end }
widget_lines = { $title }, в конце { $first } и { $second }

widget_clipboard = Буфер обмена
widget_cut = Вырезать
widget_copy = Копировать
widget_paste = Вставить
widget_more = Ещё
widget_key = { $key ->
    [Ctrl] Ctrl
    [Enter] Enter
    [Comma] Запятая
    [Minus] Минус
    [Plus] Плюс
   *[other] { $key }
}
