puzzle_hint_line = { $name }. { $reason }

puzzle_step_full = { $total ->
    [0] Leere Reihe
   *[other] Volle Reihe
}
puzzle_step_full_why = { $total ->
    [0] { puzzle_line } hat die Randzahl 0, also ist dort alles Wasser.
    [one] { puzzle_line } hat schon ihr einziges Schiffsfeld, also ist der Rest Wasser.
   *[other] { puzzle_line } hat schon ihre { $total } Schiffsfelder, also ist der Rest Wasser.
}

puzzle_step_needs_all = Gerade genug Platz
puzzle_step_needs_all_why = { $needs ->
    [one] { puzzle_line } braucht noch { $needs } Schiffsfeld, und nur eines ist offen, also ist { $cells } ein Schiffsfeld.
   *[other] { puzzle_line } braucht noch { $needs } Schiffsfelder, und nur so viele sind offen, also sind { $cells } Schiffsfelder.
}

puzzle_given_part = { $given ->
    [W] Wasser
    [S] ein Schiff der Länge 1
    [T] das obere Ende eines Schiffs
    [B] das untere Ende eines Schiffs
    [L] das linke Ende eines Schiffs
    [R] das rechte Ende eines Schiffs
    [C] die Mitte eines Schiffs
   *[V] ein Teil eines Schiffs
}
puzzle_step_goes_on = Ein Ende geht weiter
puzzle_step_goes_on_why = Die Vorgabe auf { $cell } ist { puzzle_given_part }, also geht das Schiff auf { $cells } weiter.
puzzle_step_given_water = Wasser um eine Vorgabe
puzzle_step_given_water_why = Die Vorgabe auf { $cell } ist { puzzle_given_part }, und Schiffe berühren sich nie, also { puzzle_are_water }.
# The verb comes first, as it follows "also".
puzzle_are_water = { $count ->
    [one] ist { $cells } Wasser
   *[other] sind { $cells } Wasser
}

puzzle_step_corners = Freie Ecken
puzzle_step_corners_why = Nichts berührt das Schiff auf { $piece }, auch nicht über Eck, also { puzzle_are_water }.

puzzle_step_middle = Eine Mitte hat zwei Seiten
puzzle_step_middle_blocked = { $way ->
    [horizontal] Die Vorgabe auf { $cell } ist die Mitte eines Schiffs, das senkrecht keinen Platz hat, also liegt es waagerecht, über { $cells }.
   *[vertical] Die Vorgabe auf { $cell } ist die Mitte eines Schiffs, das waagerecht keinen Platz hat, also liegt es senkrecht, über { $cells }.
}
puzzle_step_middle_joined = Die Vorgabe auf { $cell } ist die Mitte eines Schiffs und hat auf einer Seite ein Schiffsfeld, also ist gegenüber auch { $cells } eines.

puzzle_step_ends = Länger geht es nicht
puzzle_step_ends_why = Das Schiff auf { $piece } hat schon die größte Länge der Flotte, { $length }, und endet dort, also { puzzle_are_water }.

puzzle_step_only_place = Nur ein Platz
puzzle_step_only_place_why = { $ships ->
    [one] Das längste fehlende Schiff, ein { puzzle_ship }, passt nur an eine Stelle, also bedeckt es { $cells }.
   *[other] Die { $ships } längsten fehlenden Schiffe, alles { puzzle_ship }, passen nur an { $ships } Stellen, also bedecken sie { $cells }.
}

puzzle_step_cannot_grow = Es kann nicht wachsen
puzzle_step_too_long_why = Das längste fehlende Schiff hat die Länge { $longest }, und ein Schiffsfeld auf { $cells } würde das Stück auf { $piece } darüber hinaus verlängern.
puzzle_step_cannot_grow_why = Bei diesen Randzahlen und Markierungen passt kein fehlendes Schiff zugleich über das Stück auf { $piece } und über { $cells }.

puzzle_step_no_room = Zu wenig Platz
puzzle_step_gap_why = Das kürzeste fehlende Schiff hat die Länge { $shortest } und braucht eine größere Lücke, also { puzzle_are_water }.
puzzle_step_no_room_why = Es fehlt kein Einer mehr, und ein längeres Schiff auf { $cell } hätte keinen Platz oder wäre zu viel für Zeile { $row } oder Spalte { $column }, also ist dort Wasser.

puzzle_step_must_grow = Es muss wachsen
puzzle_step_must_grow_why = { $is_outgrown ->
    [yes] Es fehlt kein { puzzle_ship } mehr, also muss das Stück auf { $piece } wachsen, und jedes Schiff, das dort passt, bedeckt { $cells }.
   *[no] Das Stück auf { $piece } kann so nicht enden, und jedes Schiff, das dort passt, bedeckt { $cells }.
}

puzzle_step_shared = In jeder Lage dabei
puzzle_step_shared_why = { $ships ->
    [one] Jede noch mögliche Lage für den { puzzle_ship } bedeckt { $cells }, also muss dort ein Schiff liegen.
   *[other] Die { $ships } fehlenden { puzzle_ship } haben ohne { $cells } zu wenig Platz, also muss dort ein Schiff liegen.
}

puzzle_step_ruled_out = Jeder Lage im Weg
puzzle_step_ruled_out_why = { $ships ->
    [one] Jede noch mögliche Lage für den { puzzle_ship } berührt { $cells }, also muss dort Wasser sein.
   *[other] Ein Schiffsfeld auf { $cells } ließe den { $ships } fehlenden Schiffen der Länge { $length } zu wenig Platz, also muss dort Wasser sein.
}

puzzle_step_wrong = Falsch markiert
puzzle_step_wrong_why = { $mark ->
    [ship] Auf { $cell } liegt kein Schiff, also lösch die Markierung, bevor du weitermachst.
   *[water] Auf { $cell } ist kein Wasser, also lösch die Markierung, bevor du weitermachst.
}

puzzle_what_if = Eine Annahme
puzzle_what_if_why = { $mark ->
    [ship] Wasser auf { $cell } führt zu einem Widerspruch, also muss dort ein Schiff liegen.
   *[water] Ein Schiff auf { $cell } führt zu einem Widerspruch, also muss dort Wasser sein.
}
puzzle_what_if_too_long = Das zeigt eine Suche durch alle Fortsetzungen, mit mehr Schritten, als sich nachvollziehen lassen.
puzzle_suppose = { $mark ->
    [ship] Angenommen, { $cell } wäre ein Schiffsfeld.
   *[water] Angenommen, { $cell } wäre Wasser.
}
puzzle_hence = { $mark ->
    [ship] Also kann { $cell } kein Wasser sein und ist ein Schiffsfeld.
   *[water] Also kann { $cell } kein Schiffsfeld sein und ist Wasser.
}
puzzle_fault_over = Doch nun hat { puzzle_line } mehr Schiffsfelder, als ihre Randzahl erlaubt.
puzzle_fault_short = Doch nun hat { puzzle_line } zu wenige Felder für ihre Randzahl übrig.
puzzle_fault_touching = Doch nun berührt das Schiff auf { $cell } ein anderes über Eck.
puzzle_fault_middle = Doch nun kann die vorgegebene Mitte auf { $cell } nicht auf beiden Seiten ein Schiffsfeld haben.
puzzle_fault_too_many = Doch nun gibt es mehr { puzzle_ship }, als die Flotte hat.
puzzle_fault_no_place = { $places ->
    [0] Doch nun fehlt noch ein { puzzle_ship }, und Markierungen und Randzahlen lassen ihm keinen Platz.
    [one] Doch nun haben die fehlenden { puzzle_ship } zusammen nur { $places } mögliche Lage.
   *[other] Doch nun haben die fehlenden { puzzle_ship } nur { $places } mögliche Lagen, und das ist zu wenig.
}
puzzle_fault_stranded = Doch nun passt kein fehlendes Schiff über das Stück auf { $cell }.
