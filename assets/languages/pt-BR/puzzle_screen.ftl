solitaire_level = Nível
solitaire_time = Tempo
solitaire_minutes = { $minutes } min
solitaire_pause = Pausar
solitaire_paused = Em pausa
solitaire_fleet = Frota
solitaire_length = { n_length }
solitaire_left = { $ships ->
    [0] completo
    [one] falta { $ships }
   *[other] faltam { $ships }
}
solitaire_rules = Regras
solitaire_given = Pista: não pode ser alterada
solitaire_mark_with = Marcar com
solitaire_tool = { $mark ->
    [ship] Navio
   *[water] Água
}
solitaire_by_click = Clique
solitaire_by_right_click = Botão direito
solitaire_more = Mais
solitaire_copy_id = Copiar o id

solitaire_grid = Tabuleiro do enigma
solitaire_cell = { $cell }, { $mark ->
    [ship] navio
    [water] água
   *[off] livre
}
solitaire_given_cell = { $cell }, pista: { puzzle_given_part }
solitaire_total = { puzzle_line }, total { $total }, { $state ->
    [met] atingido
    [broken] impossível
   *[unmet] marcadas: { $marked }
}
solitaire_total_action = Marca o resto da fileira como água

solitaire_hint = Dica
solitaire_stuck = Empacou?
solitaire_stuck_note = A dica mostra o próximo passo mais simples e o porquê.
solitaire_ask = Pedir uma dica
solitaire_show_me = Mostrar
solitaire_begin = Começar
solitaire_got_it = Entendi
solitaire_fill_in = Preencher
solitaire_take_off = Tirar a marca
solitaire_stage = { $stage } de { $stages }
solitaire_next = Próxima
solitaire_previous = Anterior
solitaire_last = Ir ao fim
solitaire_former_places = Os contornos mostram onde ele cabia antes.
solitaire_checked = Conferido
solitaire_how_fill = Aperte o total da fileira para enchê-la de água.
solitaire_how_ship = { $count ->
    [one] Aperte a casa acesa.
   *[other] Aperte cada casa acesa ou arraste sobre elas.
}
solitaire_how_water = { $has_touch ->
    [yes] Dois toques marcam água, ou escolha Água antes.
   *[no] O botão direito marca água, e dois cliques também.
}

solitaire_solved = Resolvido!
solitaire_copied = Copiado
solitaire_next_lesson = Próxima lição
solitaire_lessons_done = As dicas ensinam o resto

puzzles_title = Enigmas
puzzles_continue = Continuar
puzzles_learn = Aprenda em três enigmas
puzzles_learn_note = Ache uma frota oculta só pela lógica. Cada lição mostra como.
puzzles_lesson = { $number }. { puzzle_lesson_title }
puzzles_lesson_done = Feita
puzzles_new = Novo enigma
puzzles_size = Tamanho
puzzles_start = Iniciar enigma
puzzles_making = Um momento…
puzzles_today = Enigma de hoje
puzzles_today_note = Igual para todos. A dificuldade sobe de segunda a domingo.
puzzles_play_today = Jogar o de hoje
puzzles_play_again = Jogar de novo
puzzles_day_unsolved = Não resolvido
puzzles_weekday = { $weekday ->
    [1] S
    [2] T
    [3] Q
    [4] Q
    [5] S
    [6] S
   *[7] D
}
puzzles_pasted = Enigma recebido
puzzles_id_box = Cole o id
puzzles_open = Abrir

career_tab_puzzles = Enigmas
career_no_puzzles = Você ainda não resolveu nenhum enigma. Seus melhores tempos ficarão aqui, por tamanho e nível.
career_best_times = Melhores tempos sem dica
career_puzzles_solved = { $hinted ->
    [0] { puzzle_count }
   *[other] { puzzle_count }, { $hinted } com dicas
}
career_latest_puzzles = Recentes
