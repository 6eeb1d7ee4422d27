result_unit = { $assisted ->
    [yes] { result_turns }, avec aide
   *[no] { result_turns }
}
result_turns = { $turn ->
    [turn] { $count ->
        [one] tour
       *[other] tours
    }
   *[shot] { $count ->
        [one] tir
       *[other] tirs
    }
}
result_against_par = { $by ->
    [0] { $unit } : dans le par
   *[other] { $under ->
        [yes] { $unit } : { $by } sous le par
       *[no] { $unit } : { $by } au-dessus du par
    }
}
result_par = { $with_weapons ->
    [yes] Par { $par } : la moyenne de l’Amirale au canon seul
   *[no] Par { $par } : la moyenne de l’Amirale ici
}
result_par_coming = Calcul du par, la moyenne de l’Amirale…
result_sunk = { $sunk ->
    [one] { $sunk } navire coulé
   *[other] { $sunk } navires coulés
} sur { $ships }
result_skill = Adresse, sur 100
result_skill_of = Adresse : { $name }
result_skill_means = 100 : toujours le choix du coach
result_luck = { $luck ->
    [good] En veine
    [bad] Malchance
    [even] Chance neutre
   *[unknown] Chance
}
result_luck_means = { $luck ->
    [good] Plus d’impacts que prévu
    [bad] Moins d’impacts que prévu
   *[even] À peu près les impacts prévus
}
result_grading = Le coach note les tirs…
result_figure_spoken = { $figure }. { $title }
result_squares = Vos tirs dans l’ordre : bleu à l’eau, jaune touché, rouge coulé.
result_no_mistakes = Sans faute
result_no_poor_shot = Le coach n’a vu aucun mauvais tir.

result_finds = Du premier impact au naufrage
result_fire = { $who ->
    [you] Vos tirs
    [named] Tirs : { $name }
   *[enemy] Tirs ennemis
}
result_tally = { $hits ->
    [one] { $hits } impact
   *[other] { $hits } impacts
} en { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
}
result_sunk_on = Trouvé au tir { $found }, coulé au tir { $sunk }
result_untouched = Jamais trouvé
result_afloat = Trouvé au tir { $found }, à flot avec { $hits ->
    [one] { $hits } impact
   *[other] { $hits } impacts
}
result_ship_spoken = { $who ->
    [you] Votre { ship }
    [named] { ship_title } chez { $name }
   *[enemy] { ship.enemy }
} en { $cell } { $way ->
    [vertical] à la verticale
   *[horizontal] à l’horizontale
} : { $fate }
