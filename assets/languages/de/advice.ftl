advice_volley = Versuch es mit { $cells }.
advice_volley_follows_up = Diese Salve setzt bei angeschlagenen Schiffen nach.
advice_volley_doubts = Diese Salve setzt bei einem Treffer nach, dessen Schiff noch schwimmen könnte.
advice_volley_searches = Diese Salve sucht dort, wo Schiffe Platz haben.
advice_volley_on_rings = Diese Salve beginnt auf einem Ring, auf dem sicher ein Schiff liegt.
advice_volley_searches_first = Diese Salve sucht erst neue Schiffe, denn ein angeschlagenes läuft dir nicht weg.
advice_volley_brings = Sie bringt im Schnitt { $hits } Treffer, und ihr bester Schuss hat eine Chance von { $chance }.
advice_certain = Auf { $cell } liegt die Trefferchance bei 100 %: Nichts anderes erklärt die bisherigen Schüsse.
advice_follow_up = Versuch { $cell }, neben dem Treffer auf { $hit }, dessen Schiff noch schwimmt.
advice_doubt = Versuch { $cell }, neben dem Treffer auf { $hit }, dessen Schiff noch schwimmen könnte.
advice_contact = Versuch { $cell }, innerhalb des Sonarkontakts.
advice_ring = Versuch { $cell }, auf dem Ring des Fehlschusses auf { $miss }.
advice_crossing = Versuch { $cell }, wo sich die Ringe von { $one } und { $other } kreuzen.
advice_search = Es gibt keinen offenen Treffer. Versuch { $cell }, dort haben Schiffe Platz.
advice_search_first = Versuch { $cell }: Dort hat ein Schiff Platz, auch wenn kein Treffer daneben liegt.
advice_highest = Die Trefferchance beträgt { $chance }, höher ist sie nirgends.
advice_near_highest = Die Trefferchance beträgt { $chance }, fast der Höchstwert.
advice_planned = Die Trefferchance beträgt { $chance }. Möglich wären { $best }, doch dieses Feld bereitet die späteren Schüsse vor.
advice_chance_slight = unter 1 %
advice_chance_near_certain = über 99 %
advice_chance = { $exact ->
    [yes] { $points } %
   *[no] etwa { $points } %
}
advice_odds_exact = Die Werte sind exakt.
advice_odds_close = Die Werte sind geschätzt, auf 2 Prozentpunkte genau.
advice_odds_rough = Die Werte sind grob geschätzt, da es auf dem Spielfeld eng ist.
advice_odds_above = Das ist für jedes Feld die Chance auf ein Schiff, in Prozent.
advice_odds_shown = Goldene Felder haben die höchste Chance auf ein Schiff, in Prozent. Zeig auf ein anderes, um seine zu sehen.

advice_practice = { $fresh ->
    [yes] Übung: { name_of_game }, ab deinem Schuss { $shot }, gegen eine neue Flotte, die zu deinen Schüssen passt. Das wird nicht gewertet, und "back" führt zu deiner Partie zurück.
   *[no] Übung: { name_of_game }, ab deinem Schuss { $shot }. Das wird nicht gewertet, und "back" führt zu deiner Partie zurück.
}
advice_note = { $note ->
    [water] Wasser
   *[ship] Schiff
}
advice_noted = { $cell } als { advice_note } notiert.
advice_note_erased = Auf { $cell } steht keine Notiz mehr.
advice_no_notes = Du hast keine Notizen. "note b4" macht eine.
advice_notes = Als { advice_note } notiert: { $cells }.
