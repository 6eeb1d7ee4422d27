advice_volley = Prova { $cells }.
advice_volley_follows_up = Questa salva insiste sulle navi colpite e ancora a galla.
advice_volley_doubts = Questa salva insiste su una nave colpita, forse ancora a galla.
advice_volley_searches = Questa salva cerca dove le navi hanno spazio.
advice_volley_on_rings = Questa salva parte da un anello, dove c’è di sicuro una nave.
advice_volley_searches_first = Questa salva cerca prima nuove navi: quella colpita si può finire dopo.
advice_volley_brings = Fa in media { $hits } centri. Probabilità del suo tiro migliore: { $chance }.
advice_certain = In { $cell } fai centro al 100%: nient’altro spiega i tiri fatti finora.
advice_follow_up = Prova { $cell }, accanto al centro in { $hit }: quella nave è ancora a galla.
advice_doubt = Prova { $cell }, accanto al centro in { $hit }: quella nave forse è ancora a galla.
advice_contact = Prova { $cell }, dentro il contatto sonar.
advice_ring = Prova { $cell }, sull’anello del tiro in { $miss }.
advice_crossing = Prova { $cell }, dove si incrociano gli anelli di { $one } e { $other }.
advice_search = Senza centri da seguire, prova { $cell }, dove le navi hanno spazio.
advice_search_first = Prova { $cell }: non è accanto a un centro, ma c’è spazio per una nave.
advice_highest = Probabilità di colpire: { $chance }, la più alta.
advice_near_highest = Probabilità di colpire: { $chance }, quasi la più alta.
advice_planned = Probabilità di colpire: { $chance }. La più alta è { $best }, ma questa casella è scelta pensando ai tiri successivi.
advice_chance_slight = sotto l’1%
advice_chance_near_certain = oltre il 99%
advice_chance = { $exact ->
    [yes] { $points }%
   *[no] circa { $points }%
}
advice_odds_exact = Il valore è esatto.
advice_odds_close = È una stima, con 2 punti di margine.
advice_odds_rough = È una stima approssimativa, perché la griglia è affollata.
advice_odds_above = È la probabilità, in percentuale, che in ogni casella ci sia una nave.
advice_odds_shown = Le caselle dorate sono le più probabili (valori in %). Passa sulle altre per vederne la probabilità.

advice_practice = { $fresh ->
    [yes] Pratica: { name_of_game }, da prima del tuo tiro { $shot }, contro una nuova flotta compatibile con i tuoi tiri. Non conta, e "back" ti riporta alla tua partita.
   *[no] Pratica: { name_of_game }, da prima del tuo tiro { $shot }. Non conta, e "back" ti riporta alla tua partita.
}
advice_note = { $note ->
    [water] acqua
   *[ship] nave
}
advice_noted = Nota su { $cell }: { advice_note }.
advice_note_erased = Su { $cell } non c’è più nessuna nota.
advice_no_notes = Non hai note. "note b4" ne crea una.
advice_notes = Annotate come { advice_note }: { $cells }.
