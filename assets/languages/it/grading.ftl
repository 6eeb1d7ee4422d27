grading_won_by = vinta da { $name }
grading_grade = { $grade ->
    [best] ottimo
    [good] buono
    [fair] discreto
    [poor] scarso
   *[wasted] sprecato
}
grading_mistake = Errore: { lesson_mistake }.
grading_no_ship = In { $cell } non poteva esserci nessuna nave, mentre { $best_cell } aveva { per_cent_best }.
grading_as_good = Con { per_cent_chance } di probabilità, { $cell } era tra le caselle migliori.
grading_own_choice = Con { per_cent_chance }, { $cell } era la scelta dell’istruttore, anche se { $best_cell } aveva { per_cent_best }: aiuta di più a trovare le navi corte, che richiedono più tempo.
grading_as_likely = Con { per_cent_chance }, { $cell } era probabile quanto la scelta dell’istruttore, che pensa anche alle navi corte. La casella più probabile, { $best_cell }, aveva { per_cent_best }.
grading_fine = Con { per_cent_chance }, { $cell } era una buona scelta, anche se { $best_cell } aveva { per_cent_best }.
grading_compared = { $cell } aveva { per_cent_chance } di probabilità, { $best_cell } { per_cent_best }.
grading_enemy_layout = { $armed ->
    [yes] Con i soli cannoni, l’Ammiraglio avrebbe affondato la flotta nemica in { record_shots }, in media.
   *[no] L’Ammiraglio avrebbe affondato la flotta nemica in { record_shots }, in media.
}
grading_layout = { $who ->
    [named] Lo schieramento di { $name }
   *[you] Il tuo schieramento
} era { $verdict ->
    [harder] più difficile da scovare della media
    [easier] più facile da scovare della media
   *[usual] di difficoltà media
}: l’Ammiraglio lo affonda in { $armed ->
    [yes] { record_shots } con i soli cannoni
   *[no] { record_shots }
}, contro circa { $usual } per uno casuale.

grading_heading = Analisi { name_of_game.of }: { $described }, { $ending }.
grading_costliest = { $who ->
    [named] { $times ->
        [1] L’errore peggiore di { $name }: { $title }.
       *[other] L’abitudine peggiore di { $name }: { $title }.
    }
   *[you] { $times ->
        [1] Il tuo errore peggiore: { $title }.
       *[other] La tua abitudine peggiore: { $title }.
    }
}
grading_skill_explained = L’abilità è 100 se ogni tiro aveva la stessa probabilità di quello suggerito dall’istruttore.
grading_too_short = Con così pochi tiri non si distingue l’abilità dalla fortuna.
grading_explained = Ogni tiro è valutato in base a ciò che si sapeva prima.
grading_columns = tiro  cas.  esito    prob.    max.  voto
grading_estimates = Alcune probabilità sono stimate, con 2 punti di margine.
grading_rough_estimates = Alcune probabilità sono approssimative.
grading_skill = { $who ->
    [you] La tua abilità: { $skill } su 100.
    [enemy] Abilità del nemico: { $skill } su 100.
   *[named] Abilità di { $name }: { $skill } su 100.
}
grading_luck = { $kind ->
    [good] Fortuna: { $luck }, cioè circa { reason_hits } in più del previsto.
    [bad] Fortuna: { $luck }, cioè circa { reason_hits } in meno del previsto.
   *[even] Fortuna: { $luck }, più o meno i centri previsti.
}
grading_costly = { $who ->
    [named] È costato caro a { $name } il tiro { $number }. { $why }
   *[you] Ti è costato caro il tiro { $number }. { $why } "retry { $number } fresh" riprende da lì.
}
grading_poor_aim = { $who ->
    [named] { $name } ha mirato male. { $why }
   *[you] Hai mirato male. { $why }
}
grading_wasted_charge = { $who ->
    [named] Carica sprecata da { $name }. { $why }
   *[you] Carica sprecata. { $why }
}

# A whole percentage with its article, which follows the sound of the figure.
per_cent_chance = { $chance ->
    [0] lo 0
    [1] l’1
    [8] l’8
    [11] l’11
    [80] l’80
    [81] l’81
    [82] l’82
    [83] l’83
    [84] l’84
    [85] l’85
    [86] l’86
    [87] l’87
    [88] l’88
    [89] l’89
   *[other] il { $chance }
}%
per_cent_best = { $best ->
    [0] lo 0
    [1] l’1
    [8] l’8
    [11] l’11
    [80] l’80
    [81] l’81
    [82] l’82
    [83] l’83
    [84] l’84
    [85] l’85
    [86] l’86
    [87] l’87
    [88] l’88
    [89] l’89
   *[other] il { $best }
}%
per_cent_points = { $points ->
    [0] lo 0
    [1] l’1
    [8] l’8
    [11] l’11
    [80] l’80
    [81] l’81
    [82] l’82
    [83] l’83
    [84] l’84
    [85] l’85
    [86] l’86
    [87] l’87
    [88] l’88
    [89] l’89
   *[other] il { $points }
}%
