weapons_how_charge_comes = Ogni tiro normale in acqua e ogni centro subìto danno 1 di carica.
weapons_rule = Puoi accumularne fino a { $most }. Un’arma consuma il turno, e si perde con l’ultima nave che la porta.
weapons_price = { weapon_title }, { $price } di carica, a bordo { ship.of }.
weapons_charge_of_two = La carica è { $first } per { $one } e { $second } per { $two }.
weapons_charge = La tua carica è { $own }, quella del nemico { $enemy }.
weapons_ready = Con { $charge } di carica puoi usare: { $weapons }.
weapons_aim_torpedo = { $way ->
    [n] siluro da { $cell } verso l’alto
    [e] siluro da { $cell } verso destra
    [s] siluro da { $cell } verso il basso
   *[w] siluro da { $cell } verso sinistra
}
weapons_aim_broadside = { $way ->
    [horizontal] bordata orizzontale in { $cell }
   *[vertical] bordata verticale in { $cell }
}
weapons_aim = { weapon } in { $cell }
weapons_reach = { $count ->
    [0] { $aim }: non raggiunge niente di nuovo.
   *[other] { $aim }: raggiunge { $cells }.
}
weapons_contact = { $contact ->
    [yes] contatto
   *[no] nessun contatto
}
weapons_hits = { $hits ->
    [0] nessun centro
    [one] { $hits } centro
   *[other] { $hits } centri
}
weapons_hint = { $weapon ->
    [sonar] Usa il { $aim }: vale circa { $worth } tiri normali. Probabilità di un contatto: circa { $chance }%.
    [barrage] Usa la { $aim }: vale circa { $worth } tiri normali. Probabilità di colpire: circa { $chance }%.
    [broadside] Usa la { $aim }: vale circa { $worth } tiri normali. Probabilità di colpire: circa { $chance }%.
   *[other] Usa il { $aim }: vale circa { $worth } tiri normali. Probabilità di colpire: circa { $chance }%.
}
weapons_wasted = La mossa ({ $aim }) non poteva raggiungere nessuna nave. La mira migliore: { $better }.
weapons_best = La mossa ({ $aim }) valeva { $worth } tiri normali: non c’era mira migliore.
weapons_compared = La mossa ({ $aim }) valeva { $worth } tiri normali, mentre la migliore ({ $better }) ne valeva { $most }.
weapons_wasted_charge = { $shots ->
    [one] La carica era al massimo dopo { $shots } tiro, con uno spreco di { $charge }. Bastava usare un’arma.
   *[other] La carica era al massimo dopo { $shots } tiri, con uno spreco di { $charge }. Bastava usare un’arma.
}
