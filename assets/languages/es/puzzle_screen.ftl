solitaire_level = Nivel
solitaire_time = Tiempo
solitaire_minutes = { $minutes } min
solitaire_pause = Pausa
solitaire_paused = En pausa
solitaire_fleet = Flota
solitaire_length = { $length ->
    [one] { $length } casilla
   *[other] { $length } casillas
}
solitaire_left = { $ships ->
    [0] completo
    [one] falta { $ships }
   *[other] faltan { $ships }
}
solitaire_rules = Reglas
solitaire_given = Fija: no se puede cambiar
solitaire_mark_with = Marcar con
solitaire_tool = { $mark ->
    [ship] Barco
   *[water] Agua
}
solitaire_by_click = Clic
solitaire_by_right_click = Clic derecho
solitaire_more = Más
solitaire_copy_id = Copiar su id

solitaire_grid = El tablero del puzle
solitaire_cell = { $cell }, { $mark ->
    [ship] barco
    [water] agua
   *[off] libre
}
solitaire_given_cell = { $cell }, fija: { puzzle_given_part }
solitaire_total = { puzzle_line }, total { $total }, { $state ->
    [met] cumplido
    [broken] imposible de cumplir
   *[unmet] { $marked ->
        [one] { $marked } marcada
       *[other] { $marked } marcadas
    }
}
solitaire_total_action = Marca como agua el resto de la línea

solitaire_hint = Pista
solitaire_stuck = ¿Dudas?
solitaire_stuck_note = Una pista muestra el paso más sencillo que puedes dar, y su porqué.
solitaire_ask = Pedir una pista
solitaire_show_me = Muéstrame
solitaire_begin = Empezar
solitaire_got_it = Entendido
solitaire_fill_in = { $count ->
    [one] Marcarla
   *[other] Marcarlas
}
solitaire_take_off = Quitarla
solitaire_stage = { $stage } de { $stages }
solitaire_next = Seguir
solitaire_previous = Anterior
solitaire_last = Al final
solitaire_former_places = Los contornos indican dónde cabía antes.
solitaire_checked = Revisado
solitaire_how_fill = Pulsa el total de la línea para llenarla de agua.
solitaire_how_ship = { $count ->
    [one] Pulsa la casilla iluminada.
   *[other] Pulsa cada casilla iluminada o arrastra sobre ellas.
}
solitaire_how_water = { $has_touch ->
    [yes] Marca agua con dos toques, o elige antes Agua.
   *[no] Marca agua con clic derecho o con dos clics.
}

solitaire_solved = ¡Resuelto!
solitaire_copied = Copiado
solitaire_next_lesson = Próxima lección
solitaire_lessons_done = El resto, con pistas

puzzles_title = Puzles
puzzles_continue = Continuar
puzzles_learn = Aprende con tres puzles
puzzles_learn_note = Encuentra una flota oculta solo con lógica. Cada lección te enseña cómo.
puzzles_lesson = { $number }. { puzzle_lesson_title }
puzzles_lesson_done = Resuelta
puzzles_new = Un puzle nuevo
puzzles_size = Tamaño
puzzles_start = Empezar puzle
puzzles_making = Un momento…
puzzles_today = Puzle de hoy
puzzles_today_note = Igual para todos, y cada vez más difícil de lunes a domingo.
puzzles_play_today = Jugar el de hoy
puzzles_play_again = Jugar de nuevo
puzzles_day_unsolved = Sin resolver
puzzles_weekday = { $weekday ->
    [1] Lu
    [2] Ma
    [3] Mi
    [4] Ju
    [5] Vi
    [6] Sá
   *[7] Do
}
puzzles_pasted = Un puzle compartido
puzzles_id_box = Pega su id
puzzles_open = Abrir

career_tab_puzzles = Puzles
career_no_puzzles = Aún no has resuelto ningún puzle. Aquí estarán tus mejores tiempos, por tamaño y nivel.
career_best_times = Mejores tiempos sin pistas
career_puzzles_solved = { $hinted ->
    [0] { puzzle_count }
   *[other] { puzzle_count }, { $hinted } con pistas
}
career_latest_puzzles = Últimos
