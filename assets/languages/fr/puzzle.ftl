puzzle_name = Bataille navale solitaire
puzzle_numbered = Énigme { $number }
puzzle_daily = Énigme du { $date }
puzzle_lesson = Leçon { $number } sur { $lessons }
puzzle_pasted = Énigme partagée
puzzle_kind = { $size }, { option_word }
puzzle_line = { $is_row ->
    [yes] la ligne { $name }
   *[no] la colonne { $name }
}
puzzle_found = { $found ->
    [one] { $found } trouvé
   *[other] { $found } trouvés
} sur { $ships }
puzzle_hints = { $hints ->
    [0] sans indice
    [one] avec { $hints } indice
   *[other] avec { $hints } indices
}
puzzle_count = { $solved ->
    [one] { $solved } résolue
   *[other] { $solved } résolues
}
about_level = { $option ->
    [easy] Les totaux et les cases fixes suffisent.
    [normal] Il faut aussi penser aux navires qui restent.
    [hard] Il faut aussi comparer les positions d’un navire, et tenter de courtes hypothèses.
   *[expert] Il faut aussi des hypothèses plus longues.
}

puzzle_rule_fleet = Une flotte connue est cachée. Marquez toutes ses cases pour résoudre l’énigme.
puzzle_rule_totals = Chaque total compte les cases de navire de sa ligne ou de sa colonne.
puzzle_rule_apart = Les navires ne se touchent jamais, même par un coin.
puzzle_rule_reason = Il n’y a qu’une solution, et la logique suffit à la trouver.
puzzle_rule_commands = "mark b4 b5 ship" et "mark c1-c4 water" marquent des cases, "fill d" remplit d’eau le reste de la { LETTERS() ->
    [columns] colonne
   *[rows] ligne
} D, et "hint" explique une étape.

puzzle_lesson_title = { $number ->
    [1] Les totaux
    [2] Les cases fixes
   *[3] La flotte
}
puzzle_lesson_start = { $number ->
    [1] Six navires se cachent ici. Chaque total, à droite et en bas, compte les cases de navire de sa ligne ou colonne. Marquez ce qui est forcément de l’eau, et les navires apparaîtront.
    [2] Les navires ne se touchent jamais, même par un coin. Une case cornée est fixe. Une pointe est le bout d’un navire. Quatre flèches marquent le milieu d’un navire, horizontal ou vertical.
   *[3] Cette fois, les totaux ne suffiront pas. Regardez quels navires restent à trouver, et où ils peuvent tenir.
}
puzzle_lesson_alone = { $number ->
    [1] Cherchez une rangée déjà complète, ou qui a besoin de toutes ses cases libres.
    [2] À vous. Cherchez une rangée déjà complète, ou qui a besoin de toutes ses cases libres.
   *[3] À vous. Utilisez les totaux, et entourez d’eau chaque navire.
}

puzzle_begun = { $title } : { $kind }. Flotte : { $fleet }.
puzzle_resumed = Reprise : { $title }, { $kind }, { $found }.
puzzle_for_practice = Celle-ci est un entraînement, sans effet sur votre série.
puzzle_marked = { $mark ->
    [ship] Navire : { $cells }.
    [water] Eau : { $cells }.
   *[off] Sans marque : { $cells }.
}
puzzle_many_cells = { $count ->
    [one] { $count } case
   *[other] { $count } cases
}
puzzle_nothing_to_fill = Cette rangée n’a aucune case libre.
puzzle_undone = Coup annulé.
puzzle_redone = Coup refait.
puzzle_cleared = Vos marques sont effacées. "undo" les rétablit.
puzzle_rewound = { $moves ->
    [0] Aucune marque n’est fausse : rien n’est annulé.
    [one] { $moves } coup est annulé, et plus aucune marque n’est fausse.
   *[other] { $moves } coups sont annulés, et plus aucune marque n’est fausse.
}
puzzle_ship_found = Un navire { puzzle_of_length } est complet en { $head }.
puzzle_length = { $length ->
    [one] { $length } case
   *[other] { $length } cases
}
puzzle_of_length = { $length ->
    [one] d’une case
   *[other] de { $length } cases
}
puzzle_lines_broken = { $count ->
    [one] { $lines } ne peut plus respecter son total.
   *[other] { $lines } ne peuvent plus respecter leurs totaux.
}
puzzle_clash = Ces marques enfreignent une règle : les navires ne se touchent jamais, et doivent correspondre à la flotte et aux cases fixes.
puzzle_checked = { $wrong ->
    [0] Aucune marque n’est fausse.
    [one] { $wrong } marque est fausse.
   *[other] { $wrong } marques sont fausses.
}
puzzle_offer_rewind = "rewind" revient avant la première erreur.
puzzle_hint_hidden = L’indice est masqué.
puzzle_board_key = Légende : # navire, ~ eau, . libre. Cases fixes : O navire d’une case, < > ^ v bout, + milieu, @ partie quelconque, = eau.
puzzle_board_left = Reste à trouver : { $fleet }.
puzzle_solved = Résolue en { $time }, { puzzle_hints }.
puzzle_lesson_solved = Résolue en { $time }
puzzle_solved_in_brief = Résolue en { $time }, { puzzle_hints }
puzzle_new_best = Nouveau record
puzzle_first_best = Un temps à battre
puzzle_best_is = Votre record : { $time }
puzzle_repeat = Déjà résolue
puzzle_hinted = Pas de record avec indice
puzzle_after = "puzzle" en lance une autre, et "share" donne le résultat.
puzzle_shared = { puzzle_name }, { $kind }
puzzle_shared_daily = { puzzle_name } du { $date }, { $kind }
puzzle_today = Énigme du jour : { $kind }
puzzle_today_solved = L’énigme du jour est résolue, en { $time } { puzzle_hints }
puzzle_figures_heading = Énigmes : { puzzle_count }.
puzzle_figures = { $kind } : { puzzle_count }, dont { $hinted } avec indices
puzzle_figures_best = record { $time }

puzzle_none_on_view = cela concerne une énigme : "puzzle" en lance une
puzzle_on_view = cela concerne une bataille, et une énigme est en cours : "new" lance une bataille, et conserve l’énigme
puzzle_is_solved = cette énigme est résolue : "puzzle" en lance une autre
puzzle_given = { $cell } est une case fixe, qui ne se modifie pas
puzzle_nothing_to_undo = il n’y a rien à annuler : aucune case n’a été marquée
puzzle_nothing_to_redo = il n’y a rien à refaire : aucun coup n’a été annulé
puzzle_nothing_to_clear = il n’y a rien à effacer : aucune case n’est marquée
puzzle_no_solution = cette énigme n’a pas de solution : vérifiez que son identifiant a été copié en entier
puzzle_several_solutions = cette énigme a plusieurs solutions, et la logique ne suffit donc pas : vérifiez que son identifiant a été copié en entier
puzzle_too_hard = cette énigme est trop ouverte : une recherche de { $tries ->
    [one] { $tries } essai
   *[other] { $tries } essais
} n’a pas pu dire si sa solution est unique
puzzle_elsewhere = cette énigme est ouverte dans une autre instance du jeu : continuez-la là-bas, ou tapez-y d’abord "pause"
puzzle_all_given = cette énigme donne toutes les cases de navire : il n’y a rien à résoudre
puzzle_to_come = l’énigme du { $date } est encore à venir : nous sommes le { $today }
puzzle_none_on = il n’y a pas d’énigme pour le { $date } : la première remonte au { $first }
puzzle_no_such_lesson = il n’y a pas de leçon { $number } : choisissez de 1 à { $lessons }
puzzle_nothing_to_share = l’énigme du { $date } n’est pas encore résolue : "puzzle daily { $typed }" la lance
puzzle_bad_size = { $input } n’est pas une taille d’énigme : choisissez de { $least } à { $most }
puzzle_not_a_line = { $input } n’est ni une ligne ni une colonne : donnez { LETTERS() ->
    [columns] une lettre de colonne, de A à { $letter }, ou un numéro de ligne
   *[rows] une lettre de ligne, de A à { $letter }, ou un numéro de colonne
}, de 1 à { $number }
puzzle_not_in_line = { $one } et { $other } ne sont ni sur la même ligne ni dans la même colonne : aucune suite de cases ne les relie

puzzle_id_missing = ce n’est pas un identifiant d’énigme : il doit commencer par la taille et la flotte, comme 6x6f3,3,2,1:
puzzle_id_seed = c’est une graine aléatoire de Boats, que seul Boats sait lire : copiez son identifiant de partie, celui qui contient un deux-points
puzzle_id_no_totals = l’identifiant s’arrête après la flotte : un deux-points et les totaux doivent suivre
puzzle_id_size = la grille de l’identifiant a { $columns ->
    [one] { $columns } colonne
   *[other] { $columns } colonnes
} et { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} : il en faut de { $least } à { $most } dans chaque sens
puzzle_id_long_ship = la flotte de l’identifiant a un navire { puzzle_of_length } : le maximum jouable est de { $most }
puzzle_id_fleet = le plus long navire de l’identifiant a { $longest ->
    [one] { $longest } case
   *[other] { $longest } cases
}, et sa flotte doit donner un nombre pour chaque longueur jusque-là : elle en donne { $found }
puzzle_id_no_ships = la flotte de l’identifiant n’a aucun navire
puzzle_id_many_ships = la flotte de l’identifiant a plus de { $most ->
    [one] { $most } navire
   *[other] { $most } navires
}, le maximum jouable
puzzle_id_number = l’identifiant contient { $input } à la place d’un nombre
puzzle_id_totals = l’identifiant doit avoir { $wanted ->
    [one] { $wanted } total
   *[other] { $wanted } totaux
}, un par colonne et par ligne, et en a { $found }
puzzle_id_total = dans l’identifiant, le total de { puzzle_line } dépasse son nombre de cases
puzzle_id_letter = l’identifiant contient { $input } parmi ses cases : seuls a à z, et W, S, T, B, L, R, C et V sont admis
puzzle_id_cells = l’identifiant a plus de cases que sa grille
