outcome_begins_at_one_screen = Empieza la batalla con las dos flotas ocultas, y { $name } dispara primero.
outcome_begins = { $you_open ->
    [yes] Empieza la batalla contra { rival }, y tú disparas primero.
   *[no] Empieza la batalla contra { rival }, y el enemigo dispara primero.
}
outcome_you_lead = Vas ganando { $more }–{ $fewer }.
outcome_you_trail = Vas perdiendo { $fewer }–{ $more }.
outcome_leads = { $name } va ganando { $more }–{ $fewer }.
outcome_level = El marcador va { $wins }–{ $wins }.
outcome_sank_flagship = Hundiste { ship.the } { rival.of }, y los demás arrían la bandera.
outcome_lost_flagship = Tu { ship } se hundió, y la misión también.
outcome_held_out = Resististe hasta el final contra { rival }.
outcome_out_of_turns = Se agotó tu margen de { turn_count }, y el enemigo escapa.
outcome_gave_up = Te rendiste tras { turn_count }.
outcome_sank_all = Hundiste todos los barcos con { turn_count } en { $time }.
outcome_took_over = Hundiste la flota { rival.of } en { $time }, con { turn_count } desde el relevo.
outcome_one_surrendered = Tras { $time }, { $loser } se rindió ante { $victor }.
outcome_one_sank = { $shots ->
    [one] Con { $shots } disparo en { $time }, { $victor } hundió la flota de { $loser }.
   *[other] Con { $shots } disparos en { $time }, { $victor } hundió la flota de { $loser }.
}
outcome_forfeit = Tras { $time }, { rival } pierde por descalificación.
outcome_rival_surrendered = Tras { $time }, { rival } se rindió.
outcome_you_sank = { $shots ->
    [one] Hundiste la flota { rival.of } con { $shots } disparo en { $time }.
   *[other] Hundiste la flota { rival.of } con { $shots } disparos en { $time }.
}
outcome_you_surrendered = Te rendiste ante { rival } tras { $time }.
outcome_rival_sank = { $shots ->
    [one] { rival_title } hundió tu flota con { $shots } disparo en { $time }.
   *[other] { rival_title } hundió tu flota con { $shots } disparos en { $time }.
}
outcome_winner = ¡Gana { $name }!
outcome_result = { $won ->
    [yes] ¡Ganaste!
   *[no] Perdiste.
}
outcome_seal_matches = Coincide con el sello inicial: los barcos enemigos nunca se movieron.
outcome_fair = La flota enemiga coincide con su sello inicial: sus barcos nunca se movieron.
outcome_seal_differs = no coincide con el sello inicial.
outcome_unfair = La flota enemiga no coincide con su sello inicial.
outcome_accuracy = Tu precisión fue del { $now } %.
outcome_accuracy_same = Tu precisión fue del { $now } %, igual que en tu partida anterior con estas reglas.
outcome_accuracy_changed = { $is_up ->
    [yes] Tu precisión subió al { $now } %, desde el { $before } % de tu partida anterior con estas reglas.
   *[no] Tu precisión bajó al { $now } %, desde el { $before } % de tu partida anterior con estas reglas.
}
