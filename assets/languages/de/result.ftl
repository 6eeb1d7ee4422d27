result_unit = { $assisted ->
    [yes] { result_turns }, mit Hilfe
   *[no] { result_turns }
}
result_turns = { $turn ->
    [turn] { $count ->
        [one] Zug
       *[other] Züge
    }
   *[shot] { $count ->
        [one] Schuss
       *[other] Schüsse
    }
}
result_against_par = { $by ->
    [0] { $unit }: genau Par
   *[other] { $under ->
        [yes] { $unit }: { $by } unter Par
       *[no] { $unit }: { $by } über Par
    }
}
result_par = { $with_weapons ->
    [yes] Par ist { $par }, Schnitt der Admiralin nur mit Kanonen
   *[no] Par ist { $par }, der Schnitt der Admiralin
}
result_par_coming = Par wird ermittelt, der Schnitt der Admiralin …
result_sunk = { $sunk } von { $ships } versenkt
result_skill = Können (max. 100)
result_skill_of = Können von { $name }
result_skill_means = 100 heißt: immer die Wahl des Coachs
result_luck = { $luck ->
    [good] Glück
    [bad] Pech
    [even] Ausgeglichen
   *[unknown] Glück
}
result_luck_means = { $luck ->
    [good] Mehr Treffer als erwartet
    [bad] Weniger Treffer als erwartet
   *[even] Etwa so viele Treffer wie erwartet
}
result_grading = Der Coach bewertet die Schüsse …
result_figure_spoken = { $figure }. { $title }
result_squares = Deine Schüsse der Reihe nach: Blau ist Wasser, Gelb Treffer, Rot versenkt.
result_no_mistakes = Keine Fehler
result_no_poor_shot = Der Coach fand keinen schwachen Schuss.

result_finds = Erster Treffer bis Untergang
result_fire = { $who ->
    [you] Deine Bilanz
    [named] Bilanz von { $name }
   *[enemy] Gegner
}
result_tally = { $hits } Treffer, { $shots ->
    [one] { $shots } Schuss
   *[other] { $shots } Schüsse
}
result_sunk_on = Gefunden mit Schuss { $found }, versenkt mit Schuss { $sunk }
result_untouched = Nie gefunden
result_afloat = { $hits ->
    [one] Gefunden mit Schuss { $found }, schwimmt mit { $hits } Treffer
   *[other] Gefunden mit Schuss { $found }, schwimmt mit { $hits } Treffern
}
result_ship_spoken = { $who ->
    [you] Dein { ship }
    [named] { ship } von { $name }
   *[enemy] { ship } des Gegners
} auf { $cell } { $way ->
    [vertical] senkrecht
   *[horizontal] waagerecht
}: { $fate }
