refusal_grid_range = { LETTERS() ->
    [columns] le colonne vanno da A a { $letter } e le righe da 1 a { $number }
   *[rows] le righe vanno da A a { $letter } e le colonne da 1 a { $number }
}
refusal_off_grid = { $cell } è fuori dalla griglia
refusal_sticks_out = { $placed } uscirebbe dalla griglia
refusal_aground = { $placed } si incaglierebbe in { $land }
refusal_crosses = { $placed } urterebbe { ship_placed }
refusal_touches = { $placed } toccherebbe { ship_placed }
refusal_not_in_fleet = questa flotta non ha { ship.plural }
refusal_none_left = non restano { ship.plural } da schierare
refusal_no_ship_at = nessuna tua nave copre { $cell }
refusal_incomplete = la flotta non è completa
refusal_no_room = non c’è spazio per { $ships }
refusal_already_fired = in { $cell } si è già sparato
refusal_land = { $cell } è terra
refusal_known_empty = { $cell } è accanto a una nave affondata, quindi è vuota
refusal_found_empty = si sa già che { $cell } è vuota
refusal_guns_only = queste regole non prevedono armi
refusal_not_carried = questa flotta non ha { ship.plural } per portare { weapon.the }
refusal_weapon_lost = hai perso { weapon.the } con { ship.your }
refusal_too_little_charge = { weapon.the } costa { $price } di carica, e tu ne hai { $charge }
refusal_torpedo_misfit = un siluro deve entrare dal bordo e puntare verso l’interno
refusal_misfit = { weapon.a } in { $cell } uscirebbe dalla griglia
refusal_nothing_in_reach = { weapon.a } in { $cell } non raggiungerebbe nessuna casella su cui si possa sparare
refusal_repeated = { $cell } compare due volte nella salva
refusal_wrong_volley = { $due ->
    [one] questo turno richiede { $due } tiro, non { $given }
   *[other] questo turno richiede { $due } tiri, non { $given }
}
refusal_out_of_turn = la mossa è fuori turno
refusal_wrong_cells = la risposta non riguarda le caselle su cui si è sparato
refusal_impossible = nessuna flotta potrebbe dare quella risposta per { $cell }
refusal_over = la battaglia è finita
refusal_sticks_out_remedy = { $length ->
    [one] misura { $length } casella; { $range }
   *[other] misura { $length } caselle; { $range }
}
refusal_aground_remedy = tieni la nave in acqua
refusal_crosses_remedy = sposta una delle due navi
refusal_touches_remedy = con queste regole le navi non si toccano, neanche in diagonale
refusal_not_in_fleet_remedy = ha { $ships }
refusal_none_left_remedy = sposta o togli una nave che è già sulla griglia
refusal_no_ship_at_remedy = "list" mostra dove sono
refusal_incomplete_remedy = schiera { $ships }
refusal_no_room_remedy = sposta o togli una nave, o svuota la griglia
refusal_cell_remedy = scegli un’altra casella
refusal_guns_only_remedy = "init 10 classic alternate arsenal" avvia una partita con le armi
refusal_weapon_remedy = usa un’altra arma, o un tiro normale
refusal_too_little_charge_remedy = ogni tiro normale in acqua e ogni centro subìto ne danno 1
refusal_torpedo_misfit_remedy = indica una casella del bordo, come in "torpedo c1"
refusal_misfit_remedy = mira più all’interno
refusal_land_remedy = spara sul mare
refusal_repeated_remedy = indica ogni casella una volta sola
refusal_wrong_volley_remedy = { $due ->
    [1] indica una sola casella
   *[other] indica tutte le caselle su una riga, separate da spazi
}
refusal_over_remedy = "new" ne avvia un’altra
