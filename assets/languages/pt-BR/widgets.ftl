widget_back = Voltar
widget_cancel = Cancelar
widget_goal = { $earned ->
    [yes] Estrela
   *[no] Sem estrela
}: { $goal }
widget_goal_with_figure = { widget_goal } ({ $figure })

widget_bars = { $title }. { $pairs }
widget_bar_pair = { $name }: { $first_name } { $first }, { $second_name } { $second }
widget_line = { $title }, terminando em { $end }
widget_lines = { $title }, terminando em { $first } e { $second }

widget_clipboard = Área de transferência
widget_cut = Recortar
widget_copy = Copiar
widget_paste = Colar
widget_more = Mais
widget_key = { $key ->
    [Ctrl] Ctrl
    [Enter] Enter
    [Comma] Vírgula
    [Minus] Menos
    [Plus] Mais
   *[other] { $key }
}
