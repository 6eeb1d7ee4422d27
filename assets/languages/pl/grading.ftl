grading_won_by = wygrywa { $name }
grading_grade = { $grade ->
    [best] najlepszy
    [good] dobry
    [fair] niezły
    [poor] słaby
   *[wasted] zbędny
}
grading_mistake = { lesson_mistake }.
grading_no_ship = Na { $cell } nie mogło być okrętu, a { $best_cell } miało { $best }%.
grading_as_good = Pole { $cell } miało { $chance }% i nie było lepszego.
grading_own_choice = Pole { $cell } ({ $chance }%) wybrałby sam trener, choć { $best_cell } miało { $best }%: taki strzał lepiej pomaga znaleźć krótkie okręty, których szuka się najdłużej.
grading_as_likely = Pole { $cell } ({ $chance }%) dawało taką szansę jak wybór trenera, który myśli też o krótkich okrętach. Najpewniejsze pole, { $best_cell }, miało { $best }%.
grading_fine = Pole { $cell } ({ $chance }%) było dobrym wyborem, choć { $best_cell } miało { $best }%.
grading_compared = Szansa na { $cell } wynosiła { $chance }%, a na { $best_cell } – { $best }%.
grading_enemy_layout = { $armed ->
    [yes] Samymi działami pani Admirał zatopiłaby flotę wroga średnio w { n_shots.locative }.
   *[no] Pani Admirał zatopiłaby flotę wroga średnio w { n_shots.locative }.
}
grading_layout = { $who ->
    [named] Układ gracza { $name }
   *[you] Twój układ
} był { $verdict ->
    [harder] trudniejszy do wykrycia niż większość
    [easier] łatwiejszy do wykrycia niż większość
   *[usual] przeciętnie trudny do wykrycia
}: pani Admirał zatapia go { $armed ->
    [yes] samymi działami w
   *[no] w
} { n_shots.locative }, a układ losowy średnio w { $usual }.

grading_heading = Analiza { name_of_game.genitive }: { $described }, { $ending }.
grading_costliest = { $who ->
    [named] { $times ->
        [1] Najgorszy błąd gracza { $name }: { $title }.
       *[other] Najgorszy nawyk gracza { $name }: { $title }.
    }
   *[you] { $times ->
        [1] Twój najgorszy błąd: { $title }.
       *[other] Twój najgorszy nawyk: { $title }.
    }
}
grading_skill_explained = Kunszt wynosi 100, gdy każdy strzał ma taką szansę trafienia jak porada trenera.
grading_too_short = Po tak niewielu strzałach nie da się odróżnić kunsztu od szczęścia.
grading_explained = Każdy strzał jest oceniany według tego, co było wiadomo przed nim.
grading_columns = nr    pole  wynik   szansa   maks.  ocena
grading_estimates = Niektóre szanse to szacunki z dokładnością do 2 punktów.
grading_rough_estimates = Niektóre szanse to zgrubne szacunki.
grading_skill = { $who ->
    [you] Twój kunszt: { $skill } na 100.
    [enemy] Kunszt wroga: { $skill } na 100.
   *[named] Kunszt gracza { $name }: { $skill } na 100.
}
grading_luck = { $kind ->
    [good] Szczęście: { $luck }, czyli o około { n_hits } więcej, niż powinny dać te strzały.
    [bad] Szczęście: { $luck }, czyli o około { n_hits } mniej, niż powinny dać te strzały.
   *[even] Szczęście: { $luck }, czyli mniej więcej tyle trafień, ile powinny dać te strzały.
}
grading_costly = { $who ->
    [named] Kosztowny strzał gracza { $name }: nr { $number }. { $why }
   *[you] Kosztowny strzał: nr { $number }. { $why } „retry { $number } fresh” wznawia grę od tego miejsca.
}
grading_poor_aim = { $who ->
    [named] { $name } źle celuje. { $why }
   *[you] Zły cel. { $why }
}
grading_wasted_charge = { $who ->
    [named] { $name } marnuje energię. { $why }
   *[you] Zmarnowana energia. { $why }
}
