puzzle_hint_line = { $name }. { $reason }

puzzle_step_full = { $total ->
    [0] Une rangée vide
   *[other] Une rangée complète
}
puzzle_step_full_why = { $total ->
    [0] { puzzle_line } a un total de 0 : elle ne contient que de l’eau.
    [one] { puzzle_line } a déjà son unique case de navire : le reste est de l’eau.
   *[other] { puzzle_line } a déjà ses { $total } cases de navire : le reste est de l’eau.
}

puzzle_step_needs_all = Juste assez de place
puzzle_step_needs_all_why = { $needs ->
    [one] { puzzle_line } demande encore une case de navire et n’en a qu’une de libre : il y a donc un navire en { $cells }.
   *[other] { puzzle_line } demande encore { $needs } cases de navire et en a tout juste autant de libres : { $cells } sont donc des cases de navire.
}

puzzle_given_part = { $given ->
    [W] de l’eau
    [S] un navire d’une seule case
    [T] le bout supérieur d’un navire
    [B] le bout inférieur d’un navire
    [L] le bout gauche d’un navire
    [R] le bout droit d’un navire
    [C] le milieu d’un navire
   *[V] une partie d’un navire
}
puzzle_step_goes_on = Un bout se prolonge
puzzle_step_goes_on_why = La case fixe { $cell } est { puzzle_given_part }, qui se prolonge donc en { $cells }.
puzzle_step_given_water = Autour d’une case fixe
puzzle_step_given_water_why = La case fixe { $cell } est { puzzle_given_part }, et les navires ne se touchent jamais : { puzzle_are_water }.
puzzle_are_water = { $count ->
    [one] { $cells } est donc de l’eau
   *[other] { $cells } sont donc de l’eau
}

puzzle_step_corners = Des coins dégagés
puzzle_step_corners_why = Rien ne touche le navire en { $piece }, même par un coin : { puzzle_are_water }.

puzzle_step_middle = Un milieu a deux côtés
puzzle_step_middle_blocked = { $way ->
    [horizontal] La case fixe { $cell } est le milieu d’un navire qui ne tient pas à la verticale : il passe donc à l’horizontale, par { $cells }.
   *[vertical] La case fixe { $cell } est le milieu d’un navire qui ne tient pas à l’horizontale : il passe donc à la verticale, par { $cells }.
}
puzzle_step_middle_joined = La case fixe { $cell } est le milieu d’un navire qui continue d’un côté : il continue donc aussi de l’autre, en { $cells }.

puzzle_step_ends = Longueur maximale
puzzle_step_ends_why = Avec { puzzle_length }, le navire en { $piece } égale le plus long de la flotte et s’arrête là : { puzzle_are_water }.

puzzle_step_only_place = Une seule position
puzzle_step_only_place_why = { $ships ->
    [one] Le plus long navire restant, { puzzle_of_length }, n’a qu’une position possible : il occupe donc { $cells }.
   *[other] Les { $ships } plus longs navires restants, { puzzle_of_length } chacun, n’ont que { $ships } positions possibles : ils occupent donc { $cells }.
}

puzzle_step_cannot_grow = Il ne peut pas grandir
puzzle_step_too_long_why = Le plus long navire restant fait { $longest ->
    [one] { $longest } case
   *[other] { $longest } cases
} : prolongé en { $cells }, le tronçon en { $piece } dépasserait cette longueur.
puzzle_step_cannot_grow_why = Vu les totaux et les marques, aucun navire restant ne peut couvrir à la fois { $cells } et le tronçon en { $piece }.

puzzle_step_no_room = Trop peu de place
puzzle_step_gap_why = Le plus court navire restant fait { $shortest ->
    [one] { $shortest } case
   *[other] { $shortest } cases
} et demande plus d’espace : { puzzle_are_water }.
puzzle_step_no_room_why = Il ne reste aucun navire d’une case, et un plus long en { $cell } manquerait de place ou dépasserait le total de la ligne { $row } ou de la colonne { $column } : c’est donc de l’eau.

puzzle_step_must_grow = Il doit grandir
puzzle_step_must_grow_why = { $is_outgrown ->
    [yes] Il ne reste aucun navire { puzzle_of_length } à trouver : le tronçon en { $piece } doit grandir, et tout navire qui y tient couvre { $cells }.
   *[no] Le tronçon en { $piece } ne peut pas s’arrêter là, et tout navire qui y tient couvre { $cells }.
}

puzzle_step_shared = Passage obligé
puzzle_step_shared_why = { $ships ->
    [one] Toutes les positions possibles du navire { puzzle_of_length } couvrent { $cells } : il y passe forcément.
   *[other] Les { $ships } navires { puzzle_of_length } restants manquent de place s’ils ne couvrent pas { $cells } : ils y passent forcément.
}

puzzle_step_ruled_out = Toujours au contact
puzzle_step_ruled_out_why = { $ships ->
    [one] Toutes les positions possibles du navire { puzzle_of_length } touchent { $cells } : c’est donc de l’eau.
   *[other] Une case de navire en { $cells } laisserait trop peu de place aux { $ships } navires { puzzle_of_length } restants : c’est donc de l’eau.
}

puzzle_step_wrong = Une marque fausse
puzzle_step_wrong_why = { $mark ->
    [ship] Il n’y a pas de navire en { $cell } : effacez cette marque avant de continuer.
   *[water] Il n’y a pas d’eau en { $cell } : effacez cette marque avant de continuer.
}

puzzle_what_if = Une hypothèse
puzzle_what_if_why = { $mark ->
    [ship] De l’eau en { $cell } mènerait à une contradiction : c’est donc un navire.
   *[water] Un navire en { $cell } mènerait à une contradiction : c’est donc de l’eau.
}
puzzle_what_if_too_long = L’examen de tous les cas possibles le prouve, mais en trop d’étapes pour qu’on puisse les suivre.
puzzle_suppose = { $mark ->
    [ship] Supposons un navire en { $cell }.
   *[water] Supposons de l’eau en { $cell }.
}
puzzle_hence = { $mark ->
    [ship] { $cell } ne peut donc pas être de l’eau : c’est un navire.
   *[water] { $cell } ne peut donc pas être un navire : c’est de l’eau.
}
puzzle_fault_over = Mais alors, { puzzle_line } a plus de cases de navire que son total.
puzzle_fault_short = Mais alors, { puzzle_line } n’a plus assez de cases pour atteindre son total.
puzzle_fault_touching = Mais alors, le navire en { $cell } en touche un autre par un coin.
puzzle_fault_middle = Mais alors, la case fixe { $cell }, un milieu, ne peut pas avoir une case de navire de chaque côté.
puzzle_fault_too_many = Mais alors, il y a plus de navires { puzzle_of_length } que n’en compte la flotte.
puzzle_fault_no_place = { $places ->
    [0] Mais alors, il reste un navire { puzzle_of_length } à trouver, et les marques et les totaux ne lui laissent aucune place.
    [one] Mais alors, les navires { puzzle_of_length } restant à trouver n’ont plus qu’une position pour eux tous.
   *[other] Mais alors, les navires { puzzle_of_length } restant à trouver n’ont plus que { $places } positions, ce qui est trop peu.
}
puzzle_fault_stranded = Mais alors, aucun navire restant ne peut couvrir le tronçon en { $cell }.
