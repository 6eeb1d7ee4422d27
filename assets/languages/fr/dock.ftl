dock_title = Quai
dock_waiting = { $count ->
    [0] vide
   *[other] { $count } à placer
}
dock_length = { $count ->
    [one] { $count } case
   *[other] { $count } cases
}
dock_ship = Quai, { ship }
dock_weapons = Les navires portent les armes, et une arme coule avec son navire.
dock_placed = { $placed ->
    [one] { $placed } placé
   *[other] { $placed } placés
} sur { $count }

dock_aground = S’échoue
dock_crosses = Croise { ship.the }
dock_touches = Touche { ship.the }
dock_sticks_out = Dépasse de la grille
