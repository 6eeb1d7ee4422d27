drill_headline = Esercizio { $number } di { $length }
drill_headline_over = Fine esercizio: { $score } su { $length }
drill_question = { $is_own ->
    [yes] Qui una volta hai sbagliato. Trova una mossa migliore.
   *[no] Qui poche caselle valgono un tiro. Trovane una.
}
drill_begun = Esercizio, posizione { $number } di { $length }. { $question }
drill_terms = Una buona mossa senza aiuti vale un punto, e "back" ti riporta alla tua partita.
drill_right = Giusto: { $cell } aveva { per_cent_chance }.
drill_right_volley = Giusto: era una buona salva.
drill_helped = Buona mossa, ma con un aiuto non vale punti.
drill_close = Quasi, ma niente punto: { $cell } aveva { per_cent_chance } e { $best_cell } { per_cent_best }.
drill_wrong = Non ci siamo: l’errore è stato { lesson_mistake }. { $cell } aveva { per_cent_chance } e { $best_cell } { per_cent_best }.
drill_score = Finora { $score } su { $answered }.
drill_no_score = Una buona mossa senza aiuti vale un punto.
drill_ended = { $verdict ->
    [perfect] Hai fatto { $score } su { $length }: esercizio perfetto.
    [good] Hai fatto { $score } su { $length }: buon occhio.
   *[more] Hai fatto { $score } su { $length }: un altro esercizio ti farà bene.
}
drill_how_to_go_on = { $is_over ->
    [yes] "drill" ne propone un altro, e "back" ti riporta alla tua partita.
   *[no] "drill" passa alla prossima posizione.
}
drill_next = Prossima
drill_again = Un altro
drill_stop = Termina
