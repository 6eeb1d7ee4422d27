puzzle_name = Flottenrätsel
puzzle_numbered = Rätsel { $number }
puzzle_daily = Rätsel vom { $date }
puzzle_lesson = Lektion { $number } von { $lessons }
puzzle_pasted = Geteiltes Rätsel
puzzle_kind = { $size }, { option_word }
puzzle_line = { $is_row ->
    [yes] Zeile { $name }
   *[no] Spalte { $name }
}
# A ship by its $length, as players name it. The word is the same in the plural.
puzzle_ship = { $length ->
    [1] Einer
    [2] Zweier
    [3] Dreier
    [4] Vierer
    [5] Fünfer
   *[other] { $length }er
}
puzzle_found = { $found } von { $ships } gefunden
puzzle_hints = { $hints ->
        [0] ohne Tipp
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
    .with = { $hints ->
        [0] ohne Tipp
        [one] mit { $hints } Tipp
       *[other] mit { $hints } Tipps
    }
puzzle_count = { $solved } gelöst
about_level = { $option ->
    [easy] Randzahlen und Vorgaben genügen.
    [normal] Du musst auch bedenken, welche Schiffe noch fehlen.
    [hard] Du musst auch mögliche Lagen vergleichen und kurze Annahmen prüfen.
   *[expert] Du brauchst auch längere Annahmen.
}

puzzle_rule_fleet = Eine bekannte Flotte ist versteckt. Markiere alle Schiffsfelder, um das Rätsel zu lösen.
puzzle_rule_totals = Jede Randzahl zählt die Schiffsfelder ihrer Zeile oder Spalte.
puzzle_rule_apart = Schiffe berühren sich nie, auch nicht über Eck.
puzzle_rule_reason = Es gibt genau eine Lösung, und du findest sie ohne Raten.
puzzle_rule_commands = { LETTERS() ->
    [columns] "mark b4 b5 ship" und "mark c1-c4 water" markieren Felder, "fill d" füllt den Rest von Spalte D mit Wasser, und "hint" erklärt einen Schritt.
   *[rows] "mark b4 b5 ship" und "mark c1-c4 water" markieren Felder, "fill d" füllt den Rest von Zeile D mit Wasser, und "hint" erklärt einen Schritt.
}

puzzle_lesson_title = { $number ->
    [1] Randzahlen
    [2] Vorgaben
   *[3] Die Flotte
}
puzzle_lesson_start = { $number ->
    [1] Hier sind sechs Schiffe versteckt. Jede Randzahl, rechts und unten, zählt die Schiffsfelder ihrer Zeile oder Spalte. Markiere, was Wasser sein muss, dann zeigen sich die Schiffe.
    [2] Schiffe berühren sich nie, auch nicht über Eck. Ein Feld mit Eselsohr ist vorgegeben. Eine Spitze ist ein Schiffsende. Vier Pfeile zeigen die Mitte eines Schiffs, das waagerecht oder senkrecht liegt.
   *[3] Diesmal genügen die Randzahlen nicht. Sieh nach, welche Schiffe noch fehlen und wo sie liegen können.
}
puzzle_lesson_alone = { $number ->
    [1] Such eine Reihe, die schon voll ist oder jedes offene Feld braucht.
    [2] Jetzt du. Such eine Reihe, die schon voll ist oder jedes offene Feld braucht.
   *[3] Jetzt du. Nutze die Randzahlen und markiere Wasser um jedes Schiff.
}

puzzle_begun = { $title }: { $kind }. Die Flotte: { $fleet }.
puzzle_resumed = Fortgesetzt: { $title }, { $kind }, { $found }.
puzzle_for_practice = Dieses Rätsel ist Übung und ändert nichts an deiner Serie.
puzzle_marked = { $mark ->
    [ship] Schiff: { $cells }.
    [water] Wasser: { $cells }.
   *[off] Wieder offen: { $cells }.
}
puzzle_many_cells = { $count } Felder
puzzle_nothing_to_fill = Diese Reihe hat kein offenes Feld.
puzzle_undone = Zurückgenommen.
puzzle_redone = Wiederholt.
puzzle_cleared = Deine Markierungen sind gelöscht. "undo" holt sie zurück.
puzzle_rewound = { $moves ->
    [0] Keine Markierung ist falsch, also wird nichts zurückgenommen.
    [one] { $moves } Zug ist zurückgenommen, und jetzt stimmt alles.
   *[other] { $moves } Züge sind zurückgenommen, und jetzt stimmt alles.
}
puzzle_ship_found = Der { puzzle_ship } auf { $head } ist komplett.
puzzle_lines_broken = { $count ->
    [one] { $lines } geht nicht mehr auf.
   *[other] { $lines } gehen nicht mehr auf.
}
puzzle_clash = Das verletzt eine Regel: Schiffe berühren sich nie und müssen zu Flotte und Vorgaben passen.
puzzle_checked = { $wrong ->
    [0] Keine Markierung ist falsch.
    [one] { $wrong } Markierung ist falsch.
   *[other] { $wrong } Markierungen sind falsch.
}
puzzle_offer_rewind = "rewind" geht bis vor den ersten Fehler zurück.
puzzle_hint_hidden = Der Tipp ist ausgeblendet.
puzzle_board_key = Legende: # Schiff, ~ Wasser, . offen. Vorgaben: O ein Einer, < > ^ v ein Ende, + eine Mitte, @ irgendein Teil, = Wasser.
puzzle_board_left = Noch zu finden: { $fleet }.
puzzle_solved = Gelöst in { $time }, { puzzle_hints.with }.
puzzle_lesson_solved = Gelöst in { $time }
puzzle_solved_in_brief = Gelöst in { $time }, { puzzle_hints }
puzzle_new_best = Neue Bestzeit
puzzle_first_best = Erste Bestzeit
puzzle_best_is = Deine Bestzeit: { $time }
puzzle_repeat = Schon mal gelöst
puzzle_hinted = Mit Tipps keine Bestzeit
puzzle_after = "puzzle" startet ein neues, und "share" liefert das Ergebnis.
puzzle_shared = { puzzle_name }, { $kind }
puzzle_shared_daily = { puzzle_name } vom { $date }, { $kind }
puzzle_today = Tagesrätsel: { $kind }
puzzle_today_solved = Das Tagesrätsel ist gelöst, in { $time } und { puzzle_hints.with }
puzzle_figures_heading = Rätsel: { puzzle_count }.
puzzle_figures = { $kind }: { puzzle_count }, { $hinted } mit Tipps
puzzle_figures_best = Bestzeit { $time }

puzzle_none_on_view = das gehört zu einem Rätsel: "puzzle" startet eines
puzzle_on_view = das gehört zu einem Gefecht, und gerade läuft ein Rätsel: "new" startet ein Gefecht, und das Rätsel wartet
puzzle_is_solved = dieses Rätsel ist gelöst: "puzzle" startet ein neues
puzzle_given = { $cell } ist vorgegeben und lässt sich nicht ändern
puzzle_nothing_to_undo = es gibt nichts zurückzunehmen: kein Feld wurde markiert
puzzle_nothing_to_redo = es gibt nichts zu wiederholen: kein Zug wurde zurückgenommen
puzzle_nothing_to_clear = es gibt nichts zu löschen: kein Feld ist markiert
puzzle_no_solution = dieses Rätsel hat keine Lösung: prüf, ob die ID ganz kopiert wurde
puzzle_several_solutions = dieses Rätsel hat mehrere Lösungen und ist mit Logik nicht lösbar: prüf, ob die ID ganz kopiert wurde
puzzle_too_hard = dieses Rätsel lässt zu viel offen: auch { $tries } Versuche klärten nicht, ob es genau eine Lösung hat
puzzle_elsewhere = dieses Rätsel ist in einer anderen Instanz des Spiels offen: mach dort weiter oder gib dort erst "pause" ein
puzzle_all_given = dieses Rätsel gibt alle Schiffsfelder vor, es gibt also nichts zu lösen
puzzle_to_come = das Rätsel vom { $date } kommt erst noch: heute ist der { $today }
puzzle_none_on = für den { $date } gibt es kein Rätsel: das erste ist vom { $first }
puzzle_no_such_lesson = es gibt keine Lektion { $number }: wähl eine von 1 bis { $lessons }
puzzle_nothing_to_share = das Rätsel vom { $date } ist noch nicht gelöst: "puzzle daily { $typed }" startet es
puzzle_bad_size = { $input } ist keine Rätselgröße: wähl { $least } bis { $most }
puzzle_not_a_line = { $input } ist keine Zeile oder Spalte: nenne { LETTERS() ->
    [columns] eine Spalte von A bis { $letter } oder eine Zeile
   *[rows] eine Zeile von A bis { $letter } oder eine Spalte
} von 1 bis { $number }
puzzle_not_in_line = { $one } und { $other } liegen nicht in einer Zeile oder Spalte, also verbindet sie keine Folge von Feldern

puzzle_id_missing = das ist keine Rätsel-ID: sie beginnt mit Größe und Flotte, wie in 6x6f3,3,2,1:
puzzle_id_seed = das ist ein Zufallsstartwert von Boats, den nur Boats lesen kann: kopiere die Spiel-ID, die mit dem Doppelpunkt
puzzle_id_no_totals = die ID endet nach der Flotte: ein Doppelpunkt und die Randzahlen müssen folgen
puzzle_id_size = das Spielfeld der ID hat die Breite { $columns } und die Höhe { $rows }: erlaubt sind je { $least } bis { $most }
puzzle_id_long_ship = die Flotte der ID hat ein Schiff der Länge { $length }: spielbar ist höchstens { $most }
puzzle_id_fleet = das längste Schiff der ID hat die Länge { $longest }, also braucht die Flotte für jede Länge bis dahin eine Anzahl: sie hat { $found }
puzzle_id_no_ships = die Flotte der ID hat kein Schiff
puzzle_id_many_ships = die Flotte der ID hat über { $most } Schiffe, und mehr sind nicht spielbar
puzzle_id_number = in der ID steht { $input }, wo eine Zahl hingehört
puzzle_id_totals = die ID braucht { $wanted } Randzahlen, eine je Spalte und Zeile, und hat { $found }
puzzle_id_total = die Randzahl der ID für { puzzle_line } ist größer als die Zahl der Felder dort
puzzle_id_letter = in der ID steht { $input } unter den Feldern: erlaubt sind a bis z sowie W, S, T, B, L, R, C und V
puzzle_id_cells = die ID hat mehr Felder als ihr Spielfeld
