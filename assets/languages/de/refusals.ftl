refusal_grid_range = { LETTERS() ->
    [columns] die Spalten gehen von A bis { $letter }, die Zeilen von 1 bis { $number }
   *[rows] die Zeilen gehen von A bis { $letter }, die Spalten von 1 bis { $number }
}
refusal_off_grid = { $cell } liegt außerhalb des Spielfelds
refusal_sticks_out = { $placed } würde über den Rand ragen
refusal_aground = { $placed } würde bei { $land } auf Grund laufen
refusal_crosses = { $placed } würde { ship.den } auf { ship_place } kreuzen
refusal_touches = { $placed } würde { ship.den } auf { ship_place } berühren
refusal_not_in_fleet = diese Flotte hat { ship.keinen }
refusal_none_left = im Dock liegt kein { ship } mehr
refusal_no_ship_at = auf { $cell } liegt keines deiner Schiffe
refusal_incomplete = die Flotte ist nicht vollständig
refusal_no_room = kein Platz für { $ships }
refusal_already_fired = auf { $cell } wurde schon gefeuert
refusal_land = { $cell } ist Land
refusal_known_empty = { $cell } liegt neben einem versenkten Schiff und ist daher leer
refusal_found_empty = { $cell } ist sicher leer
refusal_guns_only = bei diesen Regeln gibt es keine Waffen
refusal_not_carried = diese Flotte hat { ship.keinen } für { weapon.den }
refusal_weapon_lost = { weapon.der } ging mit deinem { ship } verloren
refusal_too_little_charge = { weapon.der } kostet { $price } Energie, und du hast { $charge }
refusal_torpedo_misfit = ein Torpedo muss am Rand starten und ins Spielfeld laufen
refusal_misfit = { weapon.der } auf { $cell } würde über den Rand reichen
refusal_nothing_in_reach = { weapon.der } auf { $cell } würde kein Feld erreichen, das noch offen ist
refusal_repeated = { $cell } kommt in der Salve doppelt vor
refusal_wrong_volley = { $due ->
    [one] in diesem Zug hast du { $due } Schuss, nicht { $given }
   *[other] in diesem Zug hast du { $due } Schüsse, nicht { $given }
}
refusal_out_of_turn = die andere Seite ist dran
refusal_wrong_cells = die Meldung betrifft nicht die beschossenen Felder
refusal_impossible = keine Flotte könnte für { $cell } so antworten
refusal_over = das Gefecht ist vorbei
refusal_sticks_out_remedy = { $length ->
    [one] das Schiff ist { $length } Feld lang, und { $range }
   *[other] das Schiff ist { $length } Felder lang, und { $range }
}
refusal_aground_remedy = bleib auf dem Wasser
refusal_crosses_remedy = verschieb eines der Schiffe
refusal_touches_remedy = bei diesen Regeln berühren sich Schiffe nie, auch nicht über Eck
refusal_not_in_fleet_remedy = sie hat { $ships }
refusal_none_left_remedy = verschieb oder entferne ein Schiff auf dem Spielfeld
refusal_no_ship_at_remedy = "list" zeigt, wo sie liegen
refusal_incomplete_remedy = setz noch { $ships }
refusal_no_room_remedy = verschieb oder entferne ein Schiff, oder leere das Spielfeld
refusal_cell_remedy = wähl ein anderes Feld
refusal_guns_only_remedy = "init 10 classic alternate arsenal" startet eine Partie mit Waffen
refusal_weapon_remedy = nimm eine andere Waffe oder einen normalen Schuss
refusal_too_little_charge_remedy = jeder normale Fehlschuss und jeder erlittene Treffer bringt 1
refusal_torpedo_misfit_remedy = nenne ein Randfeld, wie in "torpedo c1"
refusal_misfit_remedy = ziel weiter nach innen
refusal_land_remedy = feuere aufs Wasser
refusal_repeated_remedy = nenne jedes Feld nur einmal
refusal_wrong_volley_remedy = { $due ->
    [1] nenne ein Feld
   *[other] nenne alle Felder in einer Eingabe, mit Leerzeichen dazwischen
}
refusal_over_remedy = "new" startet ein neues
