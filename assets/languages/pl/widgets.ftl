widget_back = Wróć
widget_cancel = Anuluj
widget_goal = { $earned ->
    [yes] Gwiazdka
   *[no] Bez gwiazdki
}: { $goal }
widget_goal_with_figure = { widget_goal } ({ $figure })

widget_bars = { $title }. { $pairs }
widget_bar_pair = { $name }: { $first_name } { $first }, { $second_name } { $second }
widget_line = { $title }, na końcu { $end }
widget_lines = { $title }, na końcu { $first } i { $second }

widget_clipboard = Schowek
widget_cut = Wytnij
widget_copy = Kopiuj
widget_paste = Wklej
widget_more = Więcej
widget_key = { $key ->
    [Ctrl] Ctrl
    [Enter] Enter
    [Comma] Przecinek
    [Minus] Minus
    [Plus] Plus
   *[other] { $key }
}
