puzzle_name = Solitario navale
puzzle_numbered = Enigma { $number }
puzzle_daily = Enigma { $date }
puzzle_lesson = Lezione { $number } di { $lessons }
puzzle_pasted = Enigma condiviso
puzzle_kind = { $size }, { option_word }
puzzle_line = { $is_row ->
    [yes] riga { $name }
   *[no] colonna { $name }
}
puzzle_found = { $found ->
    [one] { $found } trovata su { $ships }
   *[other] { $found } trovate su { $ships }
}
puzzle_hints = { $hints ->
    [0] nessun aiuto
    [one] { $hints } aiuto
   *[other] { $hints } aiuti
}
# The same, as it follows a time in a sentence.
puzzle_with_hints = { $hints ->
    [0] senza aiuti
   *[other] con { puzzle_hints }
}
puzzle_count = { $solved ->
    [one] { $solved } risolto
   *[other] { $solved } risolti
}
about_level = { $option ->
    [easy] Bastano i totali e gli indizi.
    [normal] Devi anche pensare a quali navi restano.
    [hard] Devi anche confrontare le posizioni possibili di una nave e provare brevi ipotesi.
   *[expert] Servono anche ipotesi più lunghe.
}

puzzle_rule_fleet = Sai quali navi sono nascoste. Segna ogni casella nave per risolvere l’enigma.
puzzle_rule_totals = Ogni totale conta le caselle nave della sua riga o colonna.
puzzle_rule_apart = Le navi non si toccano mai, neanche in diagonale.
puzzle_rule_reason = La soluzione è una sola, e si trova ragionando, senza tirare a indovinare.
puzzle_rule_commands = { LETTERS() ->
    [columns] "mark b4 b5 ship" e "mark c1-c4 water" segnano le caselle, "fill d" riempie d’acqua il resto della colonna D, e "hint" spiega un passo.
   *[rows] "mark b4 b5 ship" e "mark c1-c4 water" segnano le caselle, "fill d" riempie d’acqua il resto della riga D, e "hint" spiega un passo.
}

puzzle_lesson_title = { $number ->
    [1] I totali
    [2] Gli indizi
   *[3] La flotta
}
puzzle_lesson_start = { $number ->
    [1] Qui sono nascoste sei navi. Ogni totale, a destra e in basso, conta le caselle nave della sua riga o colonna. Segna ciò che dev’essere acqua, e le navi verranno fuori.
    [2] Le navi non si toccano mai, neanche in diagonale. Una casella con l’angolo piegato è un indizio. Se è a punta, è l’estremità di una nave. Se ha quattro frecce, è la parte centrale di una nave, orizzontale o verticale.
   *[3] Stavolta i totali non basteranno. Guarda quali navi restano da trovare e dove possono stare.
}
puzzle_lesson_alone = { $number ->
    [1] Cerca una linea che ha già tutte le sue caselle nave, o a cui servono tutte quelle libere.
    [2] Tocca a te. Cerca una linea che ha già tutte le sue caselle nave, o a cui servono tutte quelle libere.
   *[3] Tocca a te. Usa i totali e segna l’acqua attorno a ogni nave.
}

puzzle_begun = { $title }: { $kind }. La flotta è { $fleet }.
puzzle_resumed = Hai ripreso: { $title }, { $kind }, { $found }.
puzzle_for_practice = Questo vale come pratica e non cambia la tua serie.
puzzle_marked = { $mark ->
    [ship] Nave in { $cells }.
    [water] Acqua in { $cells }.
   *[off] Nessun segno in { $cells }.
}
puzzle_many_cells = { $count } caselle
puzzle_nothing_to_fill = Quella linea non ha caselle libere.
puzzle_undone = Mossa annullata.
puzzle_redone = Mossa rifatta.
puzzle_cleared = I tuoi segni sono stati tolti. "undo" li rimette.
puzzle_rewound = { $moves ->
    [0] Nessun segno è sbagliato, quindi non si annulla nulla.
    [one] { $moves } mossa annullata: ora nessun segno è sbagliato.
   *[other] { $moves } mosse annullate: ora nessun segno è sbagliato.
}
puzzle_ship_found = Una nave da { $length } è completa, a partire da { $head }.
puzzle_lines_broken = { $count ->
    [one] Il totale della { $lines } non può più tornare.
   *[other] I totali di { $lines } non possono più tornare.
}
puzzle_clash = Quei segni violano una regola: le navi non si toccano mai, e devono rispettare la flotta e gli indizi.
puzzle_checked = { $wrong ->
    [0] Nessun segno è sbagliato.
    [one] { $wrong } segno è sbagliato.
   *[other] { $wrong } segni sono sbagliati.
}
puzzle_offer_rewind = "rewind" torna a prima del primo errore.
puzzle_hint_hidden = L’aiuto è nascosto.
puzzle_board_key = Legenda: # nave, ~ acqua, . libera. Indizi: O nave da uno, < > ^ v estremità, + parte centrale, @ parte qualsiasi, = acqua.
puzzle_board_left = Ancora da trovare: { $fleet }.
puzzle_solved = Risolto in { $time }, { puzzle_with_hints }.
puzzle_lesson_solved = Risolto in { $time }
puzzle_solved_in_brief = Risolto in { $time }, { puzzle_hints }
puzzle_new_best = Nuovo record
puzzle_first_best = Un tempo da battere
puzzle_best_is = Il tuo record è { $time }
puzzle_repeat = Già risolto
puzzle_hinted = Con aiuti niente record
puzzle_after = "puzzle" ne avvia un altro, e "share" dà il risultato.
puzzle_shared = { puzzle_name }, { $kind }
puzzle_shared_daily = { puzzle_name } { $date }, { $kind }
puzzle_today = L’enigma di oggi è { $kind }
puzzle_today_solved = L’enigma di oggi è risolto, in { $time } { puzzle_with_hints }
puzzle_figures_heading = Enigmi: { puzzle_count }.
puzzle_figures = { $kind }: { puzzle_count }, { $hinted } con aiuti
puzzle_figures_best = record { $time }

puzzle_none_on_view = vale solo in un enigma: "puzzle" ne avvia uno
puzzle_on_view = vale solo in battaglia, ed è in corso un enigma: "new" avvia una battaglia e conserva l’enigma
puzzle_is_solved = questo enigma è risolto: "puzzle" ne avvia un altro
puzzle_given = { $cell } è un indizio, e non si può cambiare
puzzle_nothing_to_undo = non c’è niente da annullare: nessuna casella è stata segnata
puzzle_nothing_to_redo = non c’è niente da ripetere: nessuna mossa è stata annullata
puzzle_nothing_to_clear = non c’è niente da togliere: nessuna casella è segnata
puzzle_no_solution = quell’enigma non ha soluzione: controlla che l’id sia stato copiato per intero
puzzle_several_solutions = quell’enigma ha più soluzioni, quindi non si risolve ragionando: controlla che l’id sia stato copiato per intero
puzzle_too_hard = quell’enigma lascia troppe possibilità: { $tries } tentativi non sono bastati a capire se ha una sola soluzione
puzzle_elsewhere = quell’enigma è aperto in un’altra copia del programma: continualo lì, o prima sospendilo lì con "pause"
puzzle_all_given = quell’enigma dà già ogni casella nave, quindi non c’è niente da risolvere
puzzle_to_come = l’enigma del giorno { $date } deve ancora arrivare: la data di oggi è { $today }
puzzle_none_on = non c’è un enigma per il giorno { $date }: il primo è del giorno { $first }
puzzle_no_such_lesson = la lezione { $number } non esiste: scegli da 1 a { $lessons }
puzzle_nothing_to_share = l’enigma del giorno { $date } non è ancora risolto: giocalo con "puzzle daily { $typed }"
puzzle_bad_size = { $input } non è la dimensione di un enigma: scegli da { $least } a { $most }
puzzle_not_a_line = { $input } non è una riga né una colonna: indica { LETTERS() ->
    [columns] la lettera di una colonna da A a { $letter }, o il numero di una riga
   *[rows] la lettera di una riga da A a { $letter }, o il numero di una colonna
} da 1 a { $number }
puzzle_not_in_line = { $one } e { $other } non sono sulla stessa riga o colonna, quindi nessuna fila di caselle le unisce

puzzle_id_missing = questo non è l’id di un enigma: un id inizia con dimensioni e flotta, come in 6x6f3,3,2,1:
puzzle_id_seed = questo è un seme casuale di Boats, che solo Boats sa leggere: copia il suo id di partita, quello con i due punti
puzzle_id_no_totals = l’id finisce dopo la flotta: devono seguire i due punti e i totali
puzzle_id_size = la griglia dell’id è di { $columns } × { $rows } (colonne e righe): ogni lato deve andare da { $least } a { $most }
puzzle_id_long_ship = la flotta dell’id ha una nave di { $length } caselle: la più lunga giocabile ne ha { $most }
puzzle_id_fleet = la nave più lunga dell’id è da { $longest }, quindi alla flotta serve un numero per ogni lunghezza fino a quella: ne ha { $found }
puzzle_id_no_ships = la flotta dell’id non ha navi
puzzle_id_many_ships = la flotta dell’id ha più di { $most } navi, il massimo giocabile
puzzle_id_number = l’id ha { $input } dove ci vuole un numero
puzzle_id_totals = all’id servono { $wanted } totali, uno per ogni colonna e riga, e ne ha { $found }
puzzle_id_total = nell’id il totale della { puzzle_line } supera le caselle di quella linea
puzzle_id_letter = l’id ha { $input } tra le sue caselle: sono ammesse le lettere da a a z, e W, S, T, B, L, R, C e V
puzzle_id_cells = l’id ha più caselle della sua griglia
