widget_back = Zurück
widget_cancel = Abbrechen
widget_goal = { $earned ->
    [yes] Stern
   *[no] Kein Stern
}: { $goal }
widget_goal_with_figure = { widget_goal } ({ $figure })

widget_bars = { $title }. { $pairs }
widget_bar_pair = { $name }: { $first_name } { $first }, { $second_name } { $second }
widget_line = { $title }, endet bei { $end }
widget_lines = { $title }, endet bei { $first } und { $second }

widget_clipboard = Zwischenablage
widget_cut = Ausschneiden
widget_copy = Kopieren
widget_paste = Einfügen
widget_more = Mehr
widget_key = { $key ->
    [Ctrl] Strg
    [Enter] Enter
    [Comma] Komma
    [Minus] Minus
    [Plus] Plus
   *[other] { $key }
}
