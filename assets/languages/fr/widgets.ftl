widget_back = Retour
widget_cancel = Annuler
widget_goal = { $earned ->
    [yes] Étoile
   *[no] Pas d’étoile
} : { $goal }
widget_goal_with_figure = { widget_goal } ({ $figure })

widget_bars = { $title }. { $pairs }
widget_bar_pair = { $name } : { $first_name } { $first }, { $second_name } { $second }
widget_line = { $title }, dernière valeur { $end }
widget_lines = { $title }, dernières valeurs { $first } et { $second }

widget_clipboard = Presse-papiers
widget_cut = Couper
widget_copy = Copier
widget_paste = Coller
widget_more = Plus
widget_key = { $key ->
    [Ctrl] Ctrl
    [Enter] Entrée
    [Comma] Virgule
    [Minus] Moins
    [Plus] Plus
   *[other] { $key }
}
