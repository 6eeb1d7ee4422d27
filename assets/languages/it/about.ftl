about_opponent = { $option ->
    [cadet] Spara a caso, anche dopo un centro. Per bambini.
    [lieutenant] Spara a caso, poi segue la nave colpita.
    [captain] Cerca a caselle alterne, poi spara attorno a ogni centro.
    [commodore] Spara dove le tue navi possono stare in più modi.
   *[admiral] Pianifica la ricerca e può imparare dove nascondi le navi.
}
about_fleet = { $option ->
    [original] Una portaerei, con più torpediniere e incrociatori sulle griglie grandi.
    [classic] Le cinque navi del gioco da tavolo: 5, 4, 3, 3 e 2 caselle.
   *[russian] Dieci navi, da una corazzata a quattro motovedette.
}
about_turns = { $option ->
    [streak] Chi colpisce tira ancora.
    [alternate] Un tiro a testa, a segno o no.
   *[salvo] Un tiro per ogni tua nave a galla, tutti insieme.
}
about_fixed_salvo = { $shots } tiri a turno, tutti insieme.
about_hits = { $option ->
    [shown] Di una nave affondata vedi tipo e posizione.
    [named] A ogni centro sai che nave hai colpito.
   *[hidden] Di una nave affondata sai il tipo, ma non la posizione.
}
about_misses = { $option ->
    [blind] Un tiro in acqua non dice altro.
    [near] Un tiro in acqua dice se accanto c’è una casella nave intatta.
   *[range] Un tiro in acqua dice quanto dista la casella nave intatta più vicina.
}
about_aid = { $option ->
    [shot] Un tiro in più a ogni turno.
    [range] I tiri in acqua dicono quanto dista la casella nave intatta più vicina.
   *[marks] Le caselle che valgono un tiro sono segnate.
}
about_spacing = { $option ->
    [touch] Le navi possono stare affiancate.
   *[apart] Le navi non si toccano mai, neanche in diagonale.
}
about_map = { $option ->
    [open] Soltanto acqua.
   *[islands] Isole nuove a ogni partita. Lì non si schiera né si spara.
}
about_opener = { $option ->
    [first] Il primo tiro è tuo.
    [second] Il primo tiro è del nemico.
   *[toss] Il primo tiro si decide a testa o croce.
}
about_armament = { $option ->
    [guns] Solo tiri normali.
   *[arsenal] Tiri in acqua e danni caricano armi speciali. Esclude salve e relitti nascosti.
}
about_preset = { $option ->
    [original] Chi colpisce tira ancora
    [classic] Si spara a turno
    [board_game] Sai che nave hai colpito
    [ranging] L’acqua dice la distanza
    [schiffe_versenken] Come si gioca in Germania
    [large_sea] 10 × 14, con le armi
    [arsenal] Aerei, siluri, sonar
    [salvo] Un tiro per nave a galla
   *[sea_battle] Dieci navi, mai a contatto
}
about_weapon = { $option ->
    [barrage] Spara su un’area di 3 × 3.
    [strike] Spara su una casella e sulle quattro vicine in diagonale.
    [torpedo] Entra dal bordo e colpisce la prima nave sulla sua linea.
    [broadside] Spara su tre caselle in fila.
   *[sonar] Dice se in un’area di 3 × 3 c’è una nave.
}
about_speed = { $option ->
    [relaxed] C’è tempo per seguire ogni tiro.
    [normal] I tiri partono uno alla volta.
    [fast] I tiri si susseguono rapidi.
   *[instant] Gli esiti appaiono subito.
}
about_theme = { $option ->
    [system] Scuro o chiaro, come il sistema.
    [dark] Una notte in mare.
    [light] Una giornata in mare.
   *[contrast] Contrasto elevato: bianco e giallo su nero.
}
about_motion = { $option ->
    [full] Onde, proiettili, spruzzi e fumo.
   *[reduced] Mare fermo e silenzioso, senza voli né scosse.
}
about_letters = { $option ->
    [language] Secondo l’uso della tua lingua.
    [rows] Le lettere indicano le righe, i numeri le colonne.
   *[columns] Le lettere indicano le colonne, i numeri le righe.
}
about_setting = { $setting ->
    [language] La lingua della finestra
    [letters] Dove stanno le lettere della griglia
    [sound] Se i suoni sono attivi
    [volume] Volume, in percentuale
    [sea] Volume del mare, in percentuale
    [speed] La velocità dei tiri
    [theme] I colori della finestra
    [motion] Quanto movimento c’è sullo schermo
    [zoom] Dimensione di testo e pulsanti, in percentuale
    [learning] L’Ammiraglio impara dalle tue partite concluse
    [log] Se la finestra mostra il registro. Con auto, si apre appena scrivi
    [remarks] Il computer dice qualche parola in battaglia
    [nearby] Le partite sono elencate sulla rete locale
   *[shading] Scurisce le caselle dove non entra nessuna nave a galla
}
