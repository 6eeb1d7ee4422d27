widget_back = Indietro
widget_cancel = Annulla
widget_goal = { $earned ->
    [yes] Stella
   *[no] Nessuna stella
}: { $goal }
widget_goal_with_figure = { widget_goal } ({ $figure })

widget_bars = { $title }. { $pairs }
widget_bar_pair = { $name }: { $first_name } { $first }, { $second_name } { $second }
widget_line = { $title }, termina a { $end }
widget_lines = { $title }, termina a { $first } e { $second }

widget_clipboard = Appunti
widget_cut = Taglia
widget_copy = Copia
widget_paste = Incolla
widget_more = Altro
widget_key = { $key ->
    [Ctrl] Ctrl
    [Enter] Invio
    [Comma] Virgola
    [Minus] Meno
    [Plus] Più
   *[other] { $key }
}
