typing_no_size = die Regeln brauchen eine Größe von 6 bis 15, wie in "10 classic"
typing_bad_size = { LETTERS() ->
    [columns] { $input } ist keine Spielfeldgröße: wähl 6 bis 15, oder Spalten und Zeilen wie in 10x14
   *[rows] { $input } ist keine Spielfeldgröße: wähl 6 bis 15, oder Zeilen und Spalten wie in 10x14
}
typing_unknown_rule = { $input } ist keine Regel: wähl aus { $words }
typing_conflict = { $one } und { $other } schließen sich aus: wähl eines
typing_no_ships = die Flotte hat keine Schiffe: gib ihre Längen an, wie in fleet/4-3-2-1
typing_too_many_ships = eine Flotte hat höchstens { $most } Schiffe, nicht { $ships }
typing_bad_length = { $input } ist keine Schiffslänge: gib jeweils 1 bis { $most } an, wie in fleet/4-3-2-1
typing_crowded = für { $ships ->
    [one] { $ships } Schiff
   *[other] { $ships } Schiffe
} mit zusammen { $cells } Feldern ist auf { $islands ->
    [yes] { $apart ->
        [yes] { $size } mit Inseln und ohne Berührung
       *[no] { $size } mit Inseln
    }
   *[no] { $apart ->
        [yes] { $size } ohne Berührung
       *[no] { $size }
    }
} kein Platz
typing_crowded_remedy = nimm Schiffe weg oder wähl ein größeres Spielfeld
typing_too_small = die Flotte „{ option_word }“ braucht mindestens { $least } × { $least } oder ebenso viele Felder, nicht { $size }
typing_too_large = die Originalflotte ist für Spielfelder bis 10 × 10, nicht { $size }: wähl classic, russian oder eine eigene
typing_bad_volley = { $input } ist keine Salvengröße: gib 2 bis 9 Schüsse an, wie in salvo/3
typing_unreadable_ship = { $input } ist kein Schiff: schreib Startfeld, h oder v und Länge, wie in a1h5
typing_extra_ship = { $input } ist in dieser Flotte nicht mehr übrig: sie hat { $ships }
typing_long_name = { $input } hat über { $most } Zeichen: kürze es
typing_not_a_name = { $input } ist kein Name: nimm 1 bis { $most } sichtbare Zeichen
typing_not_a_tag = { $input } ist als Tag ungültig: nimm nur Buchstaben und Ziffern
typing_use_as_in = schreib "{ $syntax }", wie in "{ $example }"
typing_use = schreib "{ $syntax }"
typing_part = { $part ->
    [action] die Aktion
    [cell] das Feld
    [file] der Dateiname
    [line] die Zeile oder Spalte
    [mark] die Markierung (ship, water oder off)
    [name] der Name
    [number] die Nummer
    [orientation] die Ausrichtung
    [ship] der Schiffsname
    [store] der Vorrat
    [text] der Text
   *[value] der Wert
}
typing_long_line = die Zeile hat über { $most } Zeichen: kürze sie
typing_near_command = { $input } ist kein Befehl: meinst du "{ $name }"?
typing_not_a_command = { $input } ist kein Befehl: "help" listet alle auf
typing_init_or_shot = "i { $number }" kann eine neue Partie oder ein Schuss sein: schreib "init { $number }" oder "shoot i{ $number }"
typing_missing = { typing_part } fehlt
typing_twice = { typing_part } ist doppelt angegeben
typing_unexpected = { $input } gehört nicht hierher
typing_not_a_number = { $input } ist keine Zahl ab 1
typing_not_a_cell = { LETTERS() ->
    [columns] { $input } ist kein Feld: schreib Spalte und Zeile, wie in B4; { $range }
   *[rows] { $input } ist kein Feld: schreib Zeile und Spalte, wie in B4; { $range }
}
typing_not_latin = der Buchstabe in { $input } ist kein lateinischer: wechsle die Tastaturbelegung und gib das Feld neu ein
typing_off_grid = { $input } liegt außerhalb des Spielfelds
typing_not_a_ship = { $input } ist kein Schiff: diese Flotte hat { $ships }
typing_not_an_orientation = { $input } ist keine Ausrichtung: nimm h oder v
typing_not_a_heading = { $input } ist keine Richtung: nimm n, e, s oder w
typing_two_headings = aus einer Ecke kann ein Torpedo in zwei Richtungen laufen: schreib "{ $one }" oder "{ $other }"
typing_wrong_ends = { $length ->
    [one] { $one } und { $other } können nicht die Enden sein: { ship.der } ist { $length } Feld lang, waagerecht oder senkrecht
   *[other] { $one } und { $other } können nicht die Enden sein: { ship.der } ist { $length } Felder lang, waagerecht oder senkrecht
}
typing_not_an_opponent = { $input } ist kein Gegner: wähl aus { $words }, oder spiel mit "versus NAME" gegen eine Person
typing_not_a_setting = { $input } ist keine Option: wähl aus { $words }
typing_bad_value = { $setting } kann nicht { $input } sein: wähl { $allowed }
typing_not_a_relay = { $input } ist kein Relay: wähl default, off oder eine Adresse wie https://relay.example.org
typing_not_a_date = { $input } ist kein Datum: schreib Jahr, Monat und Tag, wie in 2026-12-01
typing_not_a_port = { $input } ist kein Port: wähl 1 bis 65535
typing_long_chat = eine Chatzeile hat höchstens { $most } Zeichen: kürze sie
typing_unconfirmed = das würde alle beendeten Partien löschen: bestätige mit "history clear confirm"
