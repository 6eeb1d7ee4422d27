record_score = Battaglie contro il computer: vinte { $wins }, perse { $losses }.
record_abandoned = Abbandonate: { $games }
record_accuracy = { $shots ->
    [one] Precisione in carriera: { $accuracy }% su { $shots } tiro
   *[other] Precisione in carriera: { $accuracy }% su { $shots } tiri
}
record_streak = Vittorie di fila: ora { $now }, record { $best }
record_against = Contro { rank.the }: vinte { $wins }, perse { $losses }
record_by_mode = { $mode ->
    [missions] Missioni: vinte { $wins }, perse { $losses }
    [hunts] Cacce: concluse { $wins }, rinunce { $losses }
    [one_screen] Su un solo schermo: vinte { $wins }, perse { $losses }
   *[network] In rete: vinte { $wins }, perse { $losses }
}
record_head_to_head = Testa a testa con { $name }: vinte { $wins }, perse { $losses }
record_by = { $measure ->
    [time] per tempo
    [accuracy] per precisione
   *[shots] per tiri
}
record_game_number = (partita { $number })
record_high_scores = Record: le tue migliori vittorie senza aiuti, per ogni variante e avversario:
record_no_high_score = Ancora nessuna vittoria senza aiuti.
record_history = Le tue partite, dalla più recente:
record_no_history = Ancora nessuna partita conclusa.
record_ending = { $ending ->
    [won] vinta
    [lost] persa
    [surrendered] resa
   *[abandoned] abbandonata
}
record_shots = { $shots ->
    [one] { $shots } tiro
   *[other] { $shots } tiri
}
record_per_cent = { $figure }%
record_assisted = (con aiuti)

record_contents = { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}, { $battles ->
    [one] { $battles } partita in sospeso
   *[other] { $battles } partite in sospeso
} e { $patterns ->
    [one] { $patterns } schema
   *[other] { $patterns } schemi
}
record_nothing_new = Hai già tutte le partite e gli schemi di { $path }.
record_restored = { $is_stored ->
    [yes] { $has_progress ->
        [yes] Hai ripristinato { record_contents }, con stelle, cacce, enigmi o grado, da { $path }
       *[no] Hai ripristinato { record_contents } da { $path }
    }
   *[no] { $has_progress ->
        [yes] Hai caricato { record_contents }, con stelle, cacce, enigmi o grado, da { $path }, ma non si possono ancora salvare.
       *[no] Hai caricato { record_contents } da { $path }, ma non si possono ancora salvare.
    }
}
record_cut_short = Non è tutto: ripristinalo di nuovo per avere il resto.
record_players = { $are_new ->
    [yes] Giocatori aggiunti: { $names }.
   *[no] Giocatori già presenti: { $names }.
}
record_known_as = { $there } come { $here }

record_way_to_rank = { $wins ->
    [one] Batti { rank.the } ancora una volta
   *[other] Batti { rank.the } ancora { $wins } volte
}
record_highest_rank = Il grado più alto
record_how_rank_comes = Tre vittorie contro un avversario, o contro altri più forti, valgono il suo grado. Una vittoria con aiuti o stime non conta.
record_rank = Il tuo grado è { rank }.
record_next_rank = { $wins ->
    [one] Per il prossimo serve ancora una vittoria contro { rank.the }.
   *[other] Per il prossimo servono ancora { $wins } vittorie contro { rank.the }.
}
record_new_battle = Una battaglia con le tue ultime regole
record_measure = { $measure ->
    [time] tempo
    [accuracy] mira
   *[shots] tiri
}
record_promoted = Nuovo grado: { rank }
record_first_win = Prima vittoria contro { rival }
record_new = Nuovo record: { $measures }
record_ready_for = Ora puoi affrontare { rank.the }: "opponent { $rank }".
record_honour = { $honour }!
record_own_handicap = tuo vantaggio: { $aids }
record_their_handicap = vantaggio di { $name }: { $aids }
