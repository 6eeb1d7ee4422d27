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
    [0] { $unit }: równo z normą
   *[other] { $under ->
        [yes] { $unit }: { $by } poniżej normy
       *[no] { $unit }: { $by } ponad normę
    }
}
result_par = { $with_weapons ->
    [yes] Norma { $par }: średnia pani Admirał z samych dział
   *[no] Norma { $par }: średnia pani Admirał
}
result_par_coming = Liczenie normy, średniej pani Admirał…
result_sunk = Zatopiono { $sunk } z { $ships }
result_skill = Kunszt, na 100
result_skill_of = Kunszt: { $name }
result_skill_means = 100 to zawsze wybór trenera
result_luck = { $luck ->
    [good] Łut szczęścia
    [bad] Pech
    [even] Los bezstronny
   *[unknown] Szczęście
}
result_luck_means = { $luck ->
    [good] Więcej trafień, niż wynika z szans
    [bad] Mniej trafień, niż wynika z szans
   *[even] Około tylu trafień, ile wynika z szans
}
result_grading = Trener ocenia strzały…
result_figure_spoken = { $figure }. { $title }
result_squares = Twoje strzały po kolei: niebieski to pudło, żółty to trafiony, a czerwony to zatopiony.
result_no_mistakes = Bez błędów
result_no_poor_shot = Trener nie znalazł słabego strzału.

result_finds = Od trafienia do zatopienia
result_fire = { $who ->
    [you] Twój ogień
    [named] Ogień: { $name }
   *[enemy] Ogień wroga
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
