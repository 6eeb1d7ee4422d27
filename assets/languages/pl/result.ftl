result_unit = { $assisted ->
    [yes] { result_turns }, z pomocą
   *[no] { result_turns }
}
result_turns = { $turn ->
    [turn] { $count ->
        [one] tura
        [few] tury
        [many] tur
       *[other] tury
    }
   *[shot] { $count ->
        [one] strzał
        [few] strzały
        [many] strzałów
       *[other] strzału
    }
}
result_against_par = { $by ->
    [0] { $unit }, równo z normą
   *[other] { $under ->
        [yes] { $unit }, o { $by } poniżej normy
       *[no] { $unit }, o { $by } ponad normę
    }
}
result_par = { $with_weapons ->
    [yes] Norma { $par }: średni wynik pani Admirał bez arsenału
   *[no] Norma { $par }: średni wynik pani Admirał
}
result_par_coming = Pani Admirał wyznacza normę…
result_sunk = Zatopiono { $sunk } z { $ships }
result_skill = Kunszt (0–100)
result_skill_of = Kunszt: { $name }
result_skill_means = 100 to gra na poziomie trenera
result_luck = { $luck ->
    [good] Łut szczęścia
    [bad] Pech
    [even] Los neutralny
   *[unknown] Szczęście
}
result_luck_means = { $luck ->
    [good] Więcej trafień, niż wynika z szans
    [bad] Mniej trafień, niż wynika z szans
   *[even] Trafień mniej więcej zgodnie z szansami
}
result_grading = Trener ocenia strzały…
result_figure_spoken = { $figure }. { $title }
result_squares = Twoje strzały po kolei: niebieski to pudło, żółty to trafiony, a czerwony to zatopiony.
result_no_mistakes = Bez błędów
result_no_poor_shot = Trener nie znalazł słabego strzału.

result_finds = Od trafienia do zatopienia
result_fire = { $who ->
    [you] Twój ostrzał
    [named] Ostrzał: { $name }
   *[enemy] Ostrzał wroga
}
result_tally = { n_hits } na { n_shots }
result_sunk_on = Wykryty strzałem nr { $found }, zatopiony strzałem nr { $sunk }
result_untouched = Niewykryty
result_afloat = Wykryty strzałem nr { $found }, przetrwał { n_hits }
result_ship_spoken = { $who ->
    [you] Twój { ship }
    [named] { ship_title } gracza { $name }
   *[enemy] Wrogi { ship }
} na { $cell } { $way ->
    [vertical] pionowo
   *[horizontal] poziomo
}: { $fate }
