result_unit = { $assisted ->
    [yes] { result_turns }, con aiuti
   *[no] { result_turns }
}
result_turns = { $turn ->
    [turn] { $count ->
        [one] turno
       *[other] turni
    }
   *[shot] { $count ->
        [one] tiro
       *[other] tiri
    }
}
result_against_par = { $by ->
    [0] { $unit }: in par
   *[other] { $under ->
        [yes] { $unit }: { $by } sotto il par
       *[no] { $unit }: { $by } sopra il par
    }
}
result_par = { $with_weapons ->
    [yes] Par { $par }: la media dell’Ammiraglio con i soli cannoni
   *[no] Par { $par }: la media dell’Ammiraglio qui
}
result_par_coming = Calcolo del par, la media dell’Ammiraglio…
result_sunk = Navi affondate: { $sunk } su { $ships }
result_skill = Abilità, su 100
result_skill_of = Abilità di { $name }
result_skill_means = 100 se scegli sempre come l’istruttore
result_luck = { $luck ->
    [good] Buona sorte
    [bad] Sfortuna
    [even] Sorte neutra
   *[unknown] Fortuna
}
result_luck_means = { $luck ->
    [good] Più centri del previsto
    [bad] Meno centri del previsto
   *[even] Più o meno i centri previsti
}
result_grading = L’istruttore valuta i tiri…
result_figure_spoken = { $figure }. { $title }
result_squares = I tuoi tiri in ordine: blu è acqua, giallo colpito, rosso affondato.
result_no_mistakes = Nessun errore
result_no_poor_shot = L’istruttore non ha trovato tiri sbagliati.

result_finds = Da colpita ad affondata
result_fire = { $who ->
    [you] I tuoi tiri
    [named] Tiri di { $name }
   *[enemy] Tiri nemici
}
result_tally = { $hits ->
    [one] { $hits } centro
   *[other] { $hits } centri
} su { $shots ->
    [one] { $shots } tiro
   *[other] { $shots } tiri
}
result_sunk_on = Nave trovata al tiro { $found }, affondata al tiro { $sunk }
result_untouched = Nave mai trovata
result_afloat = { $hits ->
    [one] Nave trovata al tiro { $found }, a galla con { $hits } centro
   *[other] Nave trovata al tiro { $found }, a galla con { $hits } centri
}
result_ship_spoken = { $who ->
    [you] { ship.your_title }
    [named] { ship_title } di { $name }
   *[enemy] { ship_title } nemic{ ship.ending }
} in { $cell } { $way ->
    [vertical] verticale
   *[horizontal] orizzontale
}: { $fate }
