solitaire_level = Niveau
solitaire_time = Temps
solitaire_minutes = { $minutes } min
solitaire_pause = Pause
solitaire_paused = En pause
solitaire_fleet = Flotte
solitaire_length = { $length ->
    [one] { $length } case
   *[other] { $length } cases
}
solitaire_left = { $ships ->
    [0] au complet
   *[other] encore { $ships }
}
solitaire_rules = Règles
solitaire_given = Case fixe : non modifiable
solitaire_mark_with = Marquer
solitaire_tool = { $mark ->
    [ship] Navire
   *[water] Eau
}
solitaire_by_click = Clic
solitaire_by_right_click = Clic droit
solitaire_more = Plus
solitaire_copy_id = Copier son ID

solitaire_grid = La grille de l’énigme
solitaire_cell = { $cell }, { $mark ->
    [ship] navire
    [water] eau
   *[off] libre
}
solitaire_given_cell = { $cell }, case fixe : { puzzle_given_part }
solitaire_total = { puzzle_line }, total { $total }, { $state ->
    [met] atteint
    [broken] impossible à respecter
   *[unmet] { $marked ->
        [one] { $marked } case marquée
       *[other] { $marked } cases marquées
    }
}
solitaire_total_action = Remplit d’eau le reste de la rangée

solitaire_hint = Indice
solitaire_stuck = En panne ?
solitaire_stuck_note = Un indice montre l’étape la plus simple, et l’explique.
solitaire_ask = Voir un indice
solitaire_show_me = Montrer
solitaire_begin = Allons-y
solitaire_got_it = Compris
solitaire_fill_in = { $count ->
    [one] La remplir
   *[other] Les remplir
}
solitaire_take_off = L’effacer
solitaire_stage = { $stage } sur { $stages }
solitaire_next = Suite
solitaire_previous = Retour
solitaire_last = Fin
solitaire_former_places = Les contours montrent où il pouvait être avant.
solitaire_checked = Vérifié
solitaire_how_fill = Appuyez sur le total pour remplir d’eau la rangée.
solitaire_how_ship = { $count ->
    [one] Appuyez sur la case éclairée.
   *[other] Appuyez sur chaque case éclairée, ou glissez dessus.
}
solitaire_how_water = { $has_touch ->
    [yes] Touchez deux fois pour l’eau, ou choisissez d’abord Eau.
   *[no] Un clic droit met de l’eau, deux clics aussi.
}

solitaire_solved = Résolue !
solitaire_copied = Copié
solitaire_next_lesson = Leçon suivante
solitaire_lessons_done = Les indices feront le reste

puzzles_title = Énigmes
puzzles_continue = Continuer
puzzles_learn = Apprendre en trois énigmes
puzzles_learn_note = Trouvez une flotte cachée par pure logique. Chaque leçon vous guide.
puzzles_lesson = { $number }. { puzzle_lesson_title }
puzzles_lesson_done = Résolue
puzzles_new = Nouvelle énigme
puzzles_size = Taille
puzzles_start = Lancer l’énigme
puzzles_making = Un instant…
puzzles_today = Énigme du jour
puzzles_today_note = La même pour tous, de plus en plus dure du lundi au dimanche.
puzzles_play_today = Jouer
puzzles_play_again = Rejouer
puzzles_day_unsolved = Non résolue
puzzles_weekday = { $weekday ->
    [1] Lu
    [2] Ma
    [3] Me
    [4] Je
    [5] Ve
    [6] Sa
   *[7] Di
}
puzzles_pasted = L’énigme d’un ami
puzzles_id_box = Collez son ID
puzzles_open = Ouvrir

career_tab_puzzles = Énigmes
career_no_puzzles = Vous n’avez encore résolu aucune énigme. Vos meilleurs temps figureront ici, par taille et par niveau.
career_best_times = Meilleurs temps sans indice
career_puzzles_solved = { $hinted ->
    [0] { puzzle_count }
   *[other] { puzzle_count }, dont { $hinted } avec indices
}
career_latest_puzzles = Récentes
