grid_name = { $who ->
    [you] Twoja plansza
    [enemy] Plansza wroga
   *[named] Plansza gracza { $name }
}
grid_cell = { $who ->
    [you] Twoje { $cell }
    [enemy] { $cell } wroga
   *[named] { $cell } gracza { $name }
}, { $state ->
    [sunk] { ship }, zatopiony
    [ship_hit] { ship }, trafiony
    [ship] { ship }
    [hit] trafiony
    [miss] pudło
    [near] pudło, tuż obok
    [range] pudło, dystans { $number }
    [ring] { $number ->
        [one] nieostrzelane, na kręgu
        [few] nieostrzelane, na { $number } kręgach
        [many] nieostrzelane, na { $number } kręgach
       *[other] nieostrzelane, na { $number } kręgu
    }
    [sighted] nieostrzelane, jest tu okręt
    [land] ląd
    [empty] puste
    [water] woda
    [contact] nieostrzelane, w kontakcie sonaru
   *[unknown] nieostrzelane
}{ $note ->
    [water] , notatka: woda
    [ship] , notatka: okręt
   *[none] {""}
}

grid_ship = { $who ->
    [you] Twój { ship }
    [enemy] Wrogi { ship }
   *[named] { ship_title } gracza { $name }
}, długość { $length }, { $state ->
    [afloat] na wodzie
    [sunk] zatopiony
   *[docked] w doku
}
grid_chance = { $exact ->
    [yes] { $cell }: { $percent }%
   *[no] { $cell }: około { $percent }%
}
grid_ship_hits = { n_hits }
grid_flagship = { $who ->
    [you] Twój okręt flagowy to { ship }
    [enemy] Okręt flagowy wroga to { ship }
   *[named] Okręt flagowy gracza { $name } to { ship }
}
