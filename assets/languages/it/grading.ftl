grading_won_by = vinta da { $name }
grading_grade = { $grade ->
    [best] ottimo
    [good] buono
    [fair] discreto
    [poor] scarso
   *[wasted] sprecato
}
grading_mistake = Errore: { lesson_mistake }.
grading_no_ship = In { $cell } non poteva esserci nessuna nave, mentre { $best_cell } aveva { $best }%.
grading_as_good = Con { $chance }%, { $cell } non era da meno di nessuna casella.
grading_own_choice = Con { $chance }%, { $cell } era la scelta dell’istruttore, anche se { $best_cell } aveva { $best }%: aiuta di più a trovare le navi corte, che richiedono più tempo.
grading_as_likely = Con { $chance }%, { $cell } era probabile quanto la scelta dell’istruttore, che pensa anche alle navi corte. La casella più probabile, { $best_cell }, aveva { $best }%.
grading_fine = Con { $chance }%, { $cell } era una buona scelta, anche se { $best_cell } aveva { $best }%.
grading_compared = La probabilità in { $cell } era { $chance }%, mentre { $best_cell } aveva { $best }%.
grading_enemy_layout = { $armed ->
    [yes] Per la flotta nemica, con i soli cannoni, all’Ammiraglio sarebbero serviti in media { $shots } tiri.
   *[no] Per la flotta nemica all’Ammiraglio sarebbero serviti in media { $shots } tiri.
}
grading_layout = { $who ->
    [named] Lo schieramento di { $name }
   *[you] Il tuo schieramento
} era { $verdict ->
    [harder] più difficile da scovare della media
    [easier] più facile da scovare della media
   *[usual] di difficoltà media
}: all’Ammiraglio servono { $shots } { $armed ->
    [yes] tiri con i soli cannoni
   *[no] tiri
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
    [good] Fortuna: { $luck }, cioè circa { $hits } in più dei centri attesi da quei tiri.
    [bad] Fortuna: { $luck }, cioè circa { $hits } in meno dei centri attesi da quei tiri.
   *[even] Fortuna: { $luck }, più o meno i centri attesi da quei tiri.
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
