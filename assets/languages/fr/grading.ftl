grading_won_by = gagnée par { $name }
grading_grade = { $grade ->
    [best] idéal
    [good] bon
    [fair] moyen
    [poor] faible
   *[wasted] gâché
}
grading_mistake = { lesson_mistake }.
grading_no_ship = Aucun navire ne pouvait être en { $cell }, alors que la case { $best_cell } était à { $best } %.
grading_as_good = Aucune case ne valait mieux que { $cell }, à { $chance } %.
grading_own_choice = À { $chance } %, { $cell } était le choix du coach, même avec { $best_cell } à { $best } % : ce tir aide davantage à trouver les petits navires, les plus longs à débusquer.
grading_as_likely = À { $chance } %, { $cell } avait autant de chances de toucher que le choix du coach, qui pense aussi aux petits navires. La case la plus probable, { $best_cell }, était à { $best } %.
grading_fine = À { $chance } %, { $cell } était un bon choix, même avec { $best_cell } à { $best } %.
grading_compared = La probabilité en { $cell } était de { $chance } %, contre { $best } % en { $best_cell }.
grading_enemy_layout = { $armed ->
    [yes] Sans armes spéciales, l’Amirale aurait coulé la flotte ennemie en { grading_shots } en moyenne.
   *[no] L’Amirale aurait coulé la flotte ennemie en { grading_shots } en moyenne.
}
grading_shots = { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
}
grading_layout = { $who ->
    [named] Le placement choisi par { $name }
   *[you] Votre placement
} était { $verdict ->
    [harder] plus dur à trouver que la plupart
    [easier] plus facile à trouver que la plupart
   *[usual] à peu près aussi dur à trouver que les autres
} : il demande { grading_shots } à { $armed ->
    [yes] l’Amirale sans armes spéciales
   *[no] l’Amirale
}, contre environ { $usual } pour un placement au hasard.

grading_heading = Analyse de { name_of_game } : { $described }, { $ending }.
grading_costliest = { $who ->
    [named] { $times ->
        [1] Pire erreur commise par { $name } : { $title }.
       *[other] Pire habitude chez { $name } : { $title }.
    }
   *[you] { $times ->
        [1] Votre pire erreur : { $title }.
       *[other] Votre pire habitude : { $title }.
    }
}
grading_skill_explained = L’adresse vaut 100 si chaque tir avait autant de chances de toucher que celui du coach.
grading_too_short = Impossible de distinguer l’adresse de la chance en si peu de tirs.
grading_explained = Chaque tir est noté d’après ce que l’on savait avant lui.
grading_columns = tir   case  effet   proba.    max.  note
grading_estimates = Certaines probabilités sont estimées, à 2 points près.
grading_rough_estimates = Certaines probabilités sont des estimations grossières.
grading_skill = { $who ->
    [you] Votre adresse : { $skill } sur 100.
    [enemy] Adresse de l’ennemi : { $skill } sur 100.
   *[named] { $name }, adresse : { $skill } sur 100.
}
grading_luck = { $kind ->
    [good] Chance : { $luck }, soit environ { reason_hits } de plus que prévu pour ces tirs.
    [bad] Chance : { $luck }, soit environ { reason_hits } de moins que prévu pour ces tirs.
   *[even] Chance : { $luck }, soit à peu près autant d’impacts que prévu pour ces tirs.
}
grading_costly = { $who ->
    [named] Coûteux pour { $name } : le tir { $number }. { $why }
   *[you] Coûteux : le tir { $number }. { $why } "retry { $number } fresh" reprend à partir de là.
}
grading_poor_aim = { $who ->
    [named] { $name } a mal visé. { $why }
   *[you] Mal visé. { $why }
}
grading_wasted_charge = { $who ->
    [named] Charge gaspillée par { $name }. { $why }
   *[you] Charge gaspillée. { $why }
}
