grid_name = { $who ->
    [you] Votre grille
    [enemy] Grille ennemie
   *[named] Grille : { $name }
}
grid_cell = { $who ->
    [you] { $cell } chez vous
    [enemy] { $cell } chez l’ennemi
   *[named] { $cell } chez { $name }
}, { $state ->
    [sunk] { ship }, { ship.sunk }
    [ship_hit] { ship }, { ship.hit }
    [ship] { ship }
    [hit] touché
    [miss] à l’eau
    [near] à l’eau, navire en vue
    [range] à l’eau, distance { $number }
    [ring] { $number ->
        [one] aucun tir, sur un anneau
       *[other] aucun tir, sur { $number } anneaux
    }
    [sighted] aucun tir, abrite un navire
    [land] terre
    [empty] vide
    [water] eau
    [contact] aucun tir, dans un contact sonar
   *[unknown] aucun tir
}{ $note ->
    [water] , note : eau
    [ship] , note : navire
   *[none] {""}
}

grid_ship = { $who ->
    [you] Votre { ship }
    [enemy] { ship.enemy }
   *[named] { ship_title } chez { $name }
}, { $length ->
    [one] { $length } case
   *[other] { $length } cases
}, { $state ->
    [afloat] à flot
    [sunk] { ship.sunk }
   *[docked] à quai
}
grid_chance = { $exact ->
    [yes] { $cell } : { $percent } %
   *[no] { $cell } : environ { $percent } %
}
grid_ship_hits = { $hits ->
    [one] { $hits } impact
   *[other] { $hits } impacts
}
grid_flagship = { $who ->
    [you] Votre navire amiral est { ship.the }
    [enemy] Le navire amiral ennemi est { ship.the }
   *[named] { $name } a pour navire amiral { ship.the }
}
