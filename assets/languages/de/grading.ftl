grading_won_by = Sieg für { $name }
grading_grade = { $grade ->
    [best] optimal
    [good] gut
    [fair] mäßig
    [poor] schwach
   *[wasted] vergeudet
}
grading_mistake = { lesson_mistake }.
grading_no_ship = Auf { $cell } konnte kein Schiff liegen, { $best_cell } hatte dagegen { $best } %.
grading_as_good = Kein Feld war besser als { $cell } mit { $chance } %.
grading_own_choice = { $cell } mit { $chance } % hätte auch der Coach gewählt, obwohl { $best_cell } { $best } % hatte: Das Feld hilft mehr bei den kurzen Schiffen, deren Suche am längsten dauert.
grading_as_likely = Mit { $chance } % war { $cell } so aussichtsreich wie die Wahl des Coachs, die auch die kurzen Schiffe einplant. Das beste Feld, { $best_cell }, hatte { $best } %.
grading_fine = Mit { $chance } % war { $cell } eine gute Wahl, doch { $best_cell } hatte { $best } %.
grading_compared = Auf { $cell } lag die Chance bei { $chance } %, auf { $best_cell } bei { $best } %.
grading_enemy_layout = Für die Flotte des Gegners hätte die Admiralin { $armed ->
    [yes] ohne Spezialwaffen im Schnitt
   *[no] im Schnitt
} { $shots ->
    [one] { $shots } Schuss
   *[other] { $shots } Schüsse
} gebraucht.
grading_layout = { $who ->
    [named] Die Aufstellung von { $name }
   *[you] Deine Aufstellung
} war { $verdict ->
    [harder] schwerer zu finden als die meisten
    [easier] leichter zu finden als die meisten
   *[usual] etwa so schwer zu finden wie die meisten
}: Die Admiralin braucht { $armed ->
    [yes] dafür ohne Spezialwaffen
   *[no] dafür
} { $shots ->
    [one] { $shots } Schuss
   *[other] { $shots } Schüsse
}, für eine zufällige etwa { $usual }.

grading_heading = Analyse für { name_of_game }: { $described }, { $ending }.
grading_costliest = { $who ->
    [named] { $times ->
        [1] Teuerster Fehler von { $name }: { $title }.
       *[other] Teuerste Gewohnheit von { $name }: { $title }.
    }
   *[you] { $times ->
        [1] Dein teuerster Fehler: { $title }.
       *[other] Deine teuerste Gewohnheit: { $title }.
    }
}
grading_skill_explained = Das Können ist 100, wenn jeder Schuss so aussichtsreich war wie der Tipp des Coachs.
grading_too_short = Bei so wenigen Schüssen ist Können nicht von Glück zu unterscheiden.
grading_explained = Jeder Schuss wird nach dem bewertet, was vorher bekannt war.
grading_columns = Nr.   Feld  Effekt  Chance    max.  Note
grading_estimates = Manche Chancen sind geschätzt, auf 2 Prozentpunkte genau.
grading_rough_estimates = Manche Chancen sind grob geschätzt.
grading_skill = { $who ->
    [you] Dein Können: { $skill } von 100.
    [enemy] Können des Gegners: { $skill } von 100.
   *[named] Können von { $name }: { $skill } von 100.
}
grading_luck = { $kind ->
    [good] Glück: { $luck }, etwa { $hits } Treffer mehr, als diese Schüsse erwarten ließen.
    [bad] Glück: { $luck }, etwa { $hits } Treffer weniger, als diese Schüsse erwarten ließen.
   *[even] Glück: { $luck }, etwa so viele Treffer, wie diese Schüsse erwarten ließen.
}
grading_costly = { $who ->
    [named] Teuer für { $name }: Schuss { $number }. { $why }
   *[you] Teuer: Schuss { $number }. { $why } "retry { $number } fresh" spielt ab dort weiter.
}
grading_poor_aim = { $who ->
    [named] { $name } hat schlecht gezielt. { $why }
   *[you] Schlecht gezielt. { $why }
}
grading_wasted_charge = { $who ->
    [named] { $name } hat Energie vergeudet. { $why }
   *[you] Energie vergeudet. { $why }
}
