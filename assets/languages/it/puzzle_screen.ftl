solitaire_level = Livello
solitaire_time = Tempo
solitaire_minutes = { $minutes } min
solitaire_pause = Pausa
solitaire_paused = In pausa
solitaire_fleet = Flotta
solitaire_length = { $length ->
    [one] { $length } casella
   *[other] { $length } caselle
}
solitaire_left = { $ships ->
    [0] tutte trovate
   *[other] ancora { $ships }
}
solitaire_rules = Regole
solitaire_given = Indizio: non si può cambiare
solitaire_mark_with = Segna con
solitaire_tool = { $mark ->
    [ship] Nave
   *[water] Acqua
}
solitaire_by_click = Clic
solitaire_by_right_click = Clic destro
solitaire_more = Altro
solitaire_copy_id = Copia l’id

solitaire_grid = La griglia dell’enigma
solitaire_cell = { $cell }, { $mark ->
    [ship] nave
    [water] acqua
   *[off] libera
}
solitaire_given_cell = { $cell }, indizio: { puzzle_given_part }
solitaire_total = { puzzle_line }, totale { $total }, { $state ->
    [met] raggiunto
    [broken] impossibile
   *[unmet] caselle segnate: { $marked }
}
solitaire_total_action = Segna come acqua il resto della linea

solitaire_hint = Aiuto
solitaire_stuck = In secca?
solitaire_stuck_note = Un aiuto mostra il prossimo passo più semplice, e ne spiega il motivo.
solitaire_ask = Chiedi un aiuto
solitaire_show_me = Mostrami
solitaire_begin = Inizia
solitaire_got_it = Ho capito
solitaire_fill_in = { $count ->
    [one] Riempila
   *[other] Riempile
}
solitaire_take_off = Toglilo
solitaire_stage = { $stage } di { $stages }
solitaire_next = Avanti
solitaire_previous = Indietro
solitaire_last = Alla fine
solitaire_former_places = I contorni indicano dove poteva stare prima.
solitaire_checked = Verificato
solitaire_how_fill = Premi il totale della linea per riempirla d’acqua.
solitaire_how_ship = { $count ->
    [one] Premi la casella illuminata.
   *[other] Premi ogni casella illuminata, o passaci sopra trascinando.
}
solitaire_how_water = { $has_touch ->
    [yes] Due tocchi segnano l’acqua, oppure scegli prima Acqua.
   *[no] L’acqua si segna con il clic destro, o con due clic.
}

solitaire_solved = Risolto!
solitaire_copied = Copiato
solitaire_next_lesson = Prossima lezione
solitaire_lessons_done = Gli aiuti insegnano il resto

puzzles_title = Enigmi
puzzles_continue = Continua
puzzles_learn = Impara in tre enigmi
puzzles_learn_note = Trova una flotta nascosta con la sola logica. Ogni lezione ti mostra come.
puzzles_lesson = { $number }. { puzzle_lesson_title }
puzzles_lesson_done = Risolto
puzzles_new = Un nuovo enigma
puzzles_size = Griglia
puzzles_start = Inizia l’enigma
puzzles_making = Un momento…
puzzles_today = Enigma di oggi
puzzles_today_note = Uguale per tutti, e sempre più difficile dal lunedì alla domenica.
puzzles_play_today = Gioca
puzzles_play_again = Rigiocalo
puzzles_day_unsolved = Non risolto
puzzles_weekday = { $weekday ->
    [1] Lu
    [2] Ma
    [3] Me
    [4] Gi
    [5] Ve
    [6] Sa
   *[7] Do
}
puzzles_pasted = L’enigma di un amico
puzzles_id_box = Incolla l’id
puzzles_open = Apri

career_tab_puzzles = Enigmi
career_no_puzzles = Non hai ancora risolto enigmi. Qui appariranno i tuoi tempi migliori, per ogni griglia e livello.
career_best_times = Tempi migliori senza aiuti
career_puzzles_solved = { $hinted ->
    [0] { puzzle_count }
   *[other] { puzzle_count }, { $hinted } con aiuti
}
career_latest_puzzles = Ultimi
