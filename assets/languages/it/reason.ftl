reason_in_log = Il motivo: { $reason }

reason_hits = { $hits ->
    [one] { $hits } centro
   *[other] { $hits } centri
}
reason_ships_afloat = { $afloat ->
    [one] { $afloat } nave
   *[other] { $afloat } navi
}

reason_forfeit = { rival_title } ha violato le regole, quindi perde a tavolino.
reason_cheated = { rival_title } ha violato le regole, quindi la sconfitta non conta.
reason_early_surrender = { $side ->
    [won] { rival_title } ha dichiarato la resa dopo { turn_count }, prima che la battaglia prendesse forma.
    [lost] Hai rinunciato dopo { turn_count }, troppo presto per distinguere l’abilità dalla fortuna.
   *[named] { rival_title } ha ceduto a { $winner } dopo { turn_count }, prima che la battaglia prendesse forma.
}
reason_surrender = { $side ->
    [won] { rival_title } ha dichiarato la resa con { reason_ships_afloat } ancora a galla; tu ne avevi { $kept }.
    [lost] Hai dichiarato la resa con { reason_ships_afloat } ancora a galla; { rival } ne aveva { $kept }.
   *[named] { rival_title } ha dichiarato la resa con { reason_ships_afloat } ancora a galla; { $winner } ne aveva { $kept }.
}
reason_flagship = { $side ->
    [lost] Contava solo { ship.your }: { rival } l’ha trovat{ ship.ending } al tiro { $found } e affondat{ ship.ending } al tiro { $sunk }.
   *[won] Contava solo { ship.the } { rival.of }: l’hai trovat{ ship.ending } al tiro { $found } e affondat{ ship.ending } al tiro { $sunk }.
}
reason_held_out = Hai resistito { rival.to }: dopo { turn_count } avevi ancora { reason_ships_afloat } a galla.
reason_out_of_turns = { $mistakes ->
    [0] In { turn_count } hai lasciato a galla { reason_ships_afloat }, pur senza mosse sbagliate.
    [one] In { turn_count } hai lasciato a galla { reason_ships_afloat }, con { $mistakes } mossa sbagliata.
   *[other] In { turn_count } hai lasciato a galla { reason_ships_afloat }, con { $mistakes } mosse sbagliate.
}

reason_first_move = { $side ->
    [won] Il primo tiro ha fatto la differenza: { rival } era a un centro dal batterti.
    [lost] Eri a un centro dalla vittoria, ma { rival } aveva avuto il primo tiro.
   *[named] { rival_title } era a un centro dalla vittoria, ma { $winner } aveva avuto il primo tiro.
}
reason_aim = { $side ->
    [won] Hai scelto meglio i tiri: abilità { $better } a { $worse }.
    [lost] { rival_title } ha scelto meglio i tiri: abilità { $better } a { $worse }.
   *[named] { $winner } ha scelto meglio i tiri: abilità { $better } a { $worse }.
}
reason_winners_luck = { $side ->
    [won] Hai avuto fortuna: i tuoi tiri hanno dato { reason_hits } in più del previsto.
    [lost] { rival_title } ha avuto fortuna: i suoi tiri hanno dato { reason_hits } in più del previsto.
   *[named] { $winner } ha avuto fortuna: i suoi tiri hanno dato { reason_hits } in più del previsto.
}
reason_losers_luck = { $side ->
    [lost] Hai avuto sfortuna: i tuoi tiri hanno dato { reason_hits } in meno del previsto.
   *[won] { rival_title } ha avuto sfortuna: i suoi tiri hanno dato { reason_hits } in meno del previsto.
}
reason_stumbled_on = { $ships ->
    [one] scoperta una
   *[other] scoperte { $ships }
}
reason_neighbours = { $side ->
    [won] Le navi { rival.of } erano troppo vicine: ne hai { reason_stumbled_on } sparando attorno a un’altra già colpita.
    [lost] Le tue navi erano troppo vicine: { rival } ne ha { reason_stumbled_on } sparando attorno a un’altra già colpita.
   *[named] Le navi { rival.of } erano troppo vicine: { $winner } ne ha { reason_stumbled_on } sparando attorno a un’altra già colpita.
}
reason_last_ship = { $side ->
    [won] { ship.your_title } ha salvato la partita: affondate tutte le altre navi, { rival } l’ha mancat{ ship.ending } { $shots } volte di fila.
    [lost] { ship.title } { rival.of } non si trovava: affondate tutte le altre navi, l’hai mancat{ ship.ending } { $shots } volte di fila.
   *[named] { ship.title } di { $winner } non si trovava: affondate tutte le altre navi, { rival } l’ha mancat{ ship.ending } { $shots } volte di fila.
}
reason_hidden = { rival_title } ha nascosto le navi dove di solito cerchi tardi, e i tuoi tiri hanno dato { reason_hits } in meno del solito.
reason_firepower = { $side ->
    [won] Avevi più cannoni: hai fatto { $more } tiri, e { rival } { $fewer }.
    [lost] { rival_title } aveva più cannoni: ha fatto { $more } tiri, e tu { $fewer }.
   *[named] { $winner } aveva più cannoni: ha fatto { $more } tiri, e { rival } { $fewer }.
}
reason_weapons = { $side ->
    [won] Le tue armi hanno reso di più: { $more } centri, e quelle { rival.of } { $fewer }.
    [lost] Le armi { rival.of } hanno reso di più: { $more } centri, e le tue { $fewer }.
   *[named] Le armi di { $winner } hanno reso di più: { $more } centri, e quelle { rival.of } { $fewer }.
}
reason_finds = { $side ->
    [won] Al tiro { $shot } avevi già trovato tutte le navi, mentre { rival } doveva trovarne ancora { $unfound }.
    [lost] Al tiro { $shot }, { rival } aveva già trovato tutte le tue navi, mentre tu dovevi trovarne ancora { $unfound }.
   *[named] Al tiro { $shot }, { $winner } aveva già trovato tutte le navi, mentre { rival } doveva trovarne ancora { $unfound }.
}
reason_margin = { $side ->
    [won] Niente è stato decisivo: hai finito prima, con { rival } a { reason_hits } dalla vittoria.
    [lost] Niente è stato decisivo: { rival } ha finito prima, e tu eri a { reason_hits } dalla vittoria.
   *[named] Niente è stato decisivo: { $winner } ha finito prima, con { rival } a { reason_hits } dalla vittoria.
}

reason_gave_up = Hai rinunciato dopo { turn_count }, con { reason_ships_afloat } ancora a galla.
reason_moves = { $armed ->
    [yes] { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
   *[no] { $moves ->
        [one] { $moves } tiro
       *[other] { $moves } tiri
    }
}
reason_mistakes = Ha pesato soprattutto la mira: su { reason_moves }, hai scelto male { $mistakes ->
    [one] { $mistakes } volta
   *[other] { $mistakes } volte
}.
reason_good_aim = Merito della mira: su { reason_moves }, { $good ->
    [one] { $good } volta
   *[other] { $good } volte
} hai fatto una delle scelte migliori.
reason_lucky = La fortuna ti ha dato una mano: hai fatto { reason_hits } in più del previsto.
reason_unlucky = Hai avuto sfortuna: i tuoi tiri hanno dato { reason_hits } in meno del previsto.
reason_drought = { $misses ->
    [0] Nemmeno un tiro in acqua.
    [one] Niente è stato decisivo, e non hai mai fatto due tiri in acqua di fila.
   *[other] Niente è stato decisivo: la ricerca più lunga è durata { $misses } tiri in acqua di fila.
}
