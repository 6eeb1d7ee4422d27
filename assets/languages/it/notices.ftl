notice_not_stored = Non è ancora salvato, e andrà perso se esci prima che il salvataggio torni a funzionare.
notice_resumed = Partita ripresa: { $game }. { $state }
notice_resumed_lobby = Hai ripreso la partita in rete, che deve ancora iniziare.
notice_other_games = { $games ->
    [one] Hai ancora { $games } partita in sospeso: riprendila con "resume".
   *[other] Hai altre { $games } partite in sospeso: riprendile con "resume".
}
notice_file_problem = { $error }. Il file è stato lasciato com’è.
notice_more_problems = { $files ->
    [one] C’è ancora { $files } file che non si è potuto leggere.
   *[other] Ci sono altri { $files } file che non si sono potuti leggere.
}
notice_cannot_save_or_send = { $error }. L’altra parte non riceverà più nulla finché il salvataggio non torna a funzionare.
notice_cannot_save = { $error }. Il gioco continua, e il salvataggio riprenderà appena possibile.
notice_may_be_erased = Questo browser può cancellare le tue partite se non torni per un po’. Backup, in Impostazioni, ne salva una copia.
notice_saving_again = Il salvataggio funziona di nuovo, e tutto è salvato.
notice_leaving_unsaved = { $error }. Uscendo si perde ciò che è cambiato dall’ultimo salvataggio.
notice_all_saved = Tutto è salvato in { $place }
notice_keeps_nothing = Questa sessione non salva nulla: indica una cartella con --data-dir.
notice_abandoned = La battaglia è salvata come abbandonata: né vinta né persa.
notice_abandoned_unsaved = La battaglia è abbandonata: né vinta né persa.
notice_left_in_dock = Al molo, per mancanza di spazio: { $ships }.
notice_opponent = La tua prossima battaglia è contro { rank.the }.
notice_coaching_offered = Aiuti e stime si attivano se li consente anche l’altra parte.
notice_coaching_on = In questa partita entrambe le parti possono chiedere aiuti e stime.
notice_coaching_off = In questa partita nessuno può chiedere aiuti o stime.
notice_welcome = { $is_new ->
    [yes] Eccoti a bordo, { $name }. La tua carriera comincia qui.
   *[no] Che bello rivederti, { $name }.
}
notice_renamed = Ora ti chiami { $name }.
notice_player_deleted = Profilo di { $name } eliminato.
notice_rule_set_saved = Variante { $name } salvata: { $rules }.
notice_rule_set_unsaved = La variante { $name } si può usare in questa sessione.
notice_rule_set_deleted = Variante { $name } eliminata. Era: { $rules }.
notice_rule_set_hidden = La variante { $name } è nascosta.
notice_moved = Hai spostato { ship.the } in { ship_place }.
notice_rotated = Hai ruotato { ship.the } in { ship_place }.
notice_removed = Hai riportato al molo { ship.the }.
notice_placed_at_random = { $ships ->
    [one] { $ships } nave schierata a caso.
   *[other] { $ships } navi schierate a caso.
}
notice_cleared = Tutte le navi sono tornate al molo.
notice_undone = Ultima modifica annullata.
notice_no_ships = Nessuna nave è ancora schierata.
notice_no_tags = Nessuna etichetta in uso.
notice_tags = Etichette in uso: { $tags }
notice_pattern_saved = { $replaces ->
    [yes] Schema { $name } sostituito.
   *[no] Schema { $name } salvato.
}
notice_pattern_unsaved = Lo schema { $name } si può usare in questa sessione.
notice_pattern_loaded = Schema { $name } caricato.
notice_pattern_deleted = Schema { $name } eliminato.
notice_pattern_hidden = Lo schema { $name } è nascosto, ma il suo file non si può ancora eliminare.
notice_studied = { $games ->
    [one] L’Ammiraglio impara dove metti le navi e dove cerchi, e ha studiato { $games } partita conclusa. "set learning off" glielo impedisce.
   *[other] L’Ammiraglio impara dove metti le navi e dove cerchi, e ha studiato { $games } partite concluse. "set learning off" glielo impedisce.
}
notice_tip = Consiglio: { $tip }
notice_hosting = Ospiti una partita: { $rules }.
notice_calling = Chiamata all’host in corso.
notice_nearby_off = L’elenco delle partite locali è disattivato: "set nearby on", oppure "join INVITATION".
notice_relay_set = Relay impostato su { $relay }, per le nuove partite e per quelle il cui relay non risponde.
notice_replaced = un’altra copia del tuo gioco ha preso il posto contro { $name }, quindi questa resta scollegata. "resume" riprende il posto.
notice_sent_later = L’invio avverrà al ritorno di { $name }.
notice_answered = { $accepts ->
    [yes] Hai accettato.
   *[no] Hai rifiutato.
}
notice_restarted = Chi gioca con KDE ha ricominciato, quindi quella battaglia è abbandonata.
notice_kept = L’altra partita resta salvata: "resume" scorre quelle in attesa.
notice_meanwhile = { $due }. "resume" scorre le partite in attesa.
notice_won_meanwhile = Hai vinto la battaglia con { $name }. È nella tua cronologia.
notice_practice_ended = Era solo pratica, e non conta. "back" ti riporta alla tua partita.
notice_odds_hidden = Le stime sono nascoste.
notice_assisted = Questa partita conta come giocata con aiuti e resta fuori dai record.
notice_no_fresh_fleet = Non si è trovata una nuova flotta compatibile con quei tiri, quindi è la stessa.
notice_back_in_game = Sei di nuovo nella tua partita.
notice_back_in_review = La pratica è finita, e sei di nuovo nell’analisi.
notice_history_cleared = { $games ->
    [one] { $games } partita cancellata.
   *[other] { $games } partite cancellate.
}
notice_history_hidden = { $games ->
    [one] La cronologia è nascosta, ma { $games } partita non si può ancora eliminare.
   *[other] La cronologia è nascosta, ma le sue { $games } partite non si possono ancora eliminare.
}
notice_exported = Hai esportato { name_of_game } in { $path }
notice_imported = Hai aperto { $path } per guardarlo. La tua partita è rimasta com’era.
notice_backed_up = { $games ->
    [one] Backup completo, con { $games } partita conclusa, salvato in { $path }
   *[other] Backup completo, con { $games } partite concluse, salvato in { $path }
}
notice_set = Hai impostato { $setting } su { $value }.

notice_new_game_of_two = Nuova partita: { $game }. Non guardare, { $name }. { $state }
notice_new_game = Nuova partita: { $game }. { $state }
notice_layout_was_seen = Questo è il tuo ultimo schieramento, e { $name } l’ha visto: sposta le navi, o usa "random".
notice_placed = { $left ->
    [0] Hai schierato { ship_placed }. La flotta è pronta.
    [one] Hai schierato { ship_placed }. Manca { $left } nave.
   *[other] Hai schierato { ship_placed }. Mancano { $left } navi.
}
notice_no_ship_matches = Nessuna delle tue navi corrisponde.
notice_curtain = Il sipario è calato. Non guardare, { $other }. Tocca a { $name } schierare, dopo "ready".
notice_enemy_sealed = La flotta nemica è sigillata, quindi le sue navi non possono spostarsi.
notice_fleet_ready = La flotta di { $name } è pronta.
notice_your_turn = Tocca a te.
notice_turn = Tocca a { $name }.
notice_rematch_offered = Hai proposto la rivincita a { $name }.
notice_no_handicap = Nessuno ha un vantaggio.
notice_avatar = Il tuo avatar è { $avatar ->
    [otter] la lontra
    [puffin] la pulcinella di mare
    [octopus] il polpo
    [walrus] il tricheco
    [cat] il gatto
    [bear] l’orso
    [whale] la balena
   *[fox] la volpe
}.
