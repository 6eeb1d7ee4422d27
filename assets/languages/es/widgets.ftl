widget_back = Volver
widget_cancel = Cancelar
widget_goal = { $earned ->
    [yes] Estrella
   *[no] Sin estrella
}: { $goal }
widget_goal_with_figure = { widget_goal } ({ $figure })

widget_bars = { $title }. { $pairs }
widget_bar_pair = { $name }: { $first_name } { $first }, { $second_name } { $second }
widget_line = { $title }, termina en { $end }
widget_lines = { $title }, termina en { $first } y { $second }

widget_clipboard = Portapapeles
widget_cut = Cortar
widget_copy = Copiar
widget_paste = Pegar
widget_more = Más
widget_key = { $key ->
    [Ctrl] Ctrl
    [Enter] Enter
    [Comma] Coma
    [Minus] Menos
    [Plus] Más
   *[other] { $key }
}
