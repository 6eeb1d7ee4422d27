refusal_grid_range = { LETTERS() ->
    [columns] kolumny są od A do { $letter }, a wiersze od 1 do { $number }
   *[rows] wiersze są od A do { $letter }, a kolumny od 1 do { $number }
}
refusal_off_grid = { $cell } leży poza planszą
refusal_sticks_out = { $placed } wystawałby poza planszę
refusal_aground = { $placed } wszedłby na ląd na { $land }
refusal_crosses = { $placed } nachodziłby na { ship_placed }
refusal_touches = { $placed } dotykałby { ship.genitive } na { ship_place }
refusal_not_in_fleet = w tej flocie nie ma { ship.genitive }
refusal_none_left = nie ma już { ship.genitive } do postawienia
refusal_no_ship_at = na { $cell } nie ma twojego okrętu
refusal_incomplete = flota nie jest kompletna
refusal_no_room = brak miejsca na { $ships }
refusal_already_fired = w { $cell } już strzelano
refusal_land = { $cell } to ląd
refusal_known_empty = pole { $cell } sąsiaduje z zatopionym okrętem, więc jest puste
refusal_found_empty = wiadomo, że pole { $cell } jest puste
refusal_guns_only = na tych zasadach nie ma broni specjalnej
refusal_not_carried = w tej flocie nie ma { ship.genitive }, więc nie ma też { weapon.genitive }
refusal_weapon_lost = twój { ship } zatonął, więc nie masz już { weapon.genitive }
refusal_too_little_charge = { weapon } kosztuje { $price } pkt energii, a masz { $charge }
refusal_torpedo_misfit = torpeda musi ruszyć od krawędzi w głąb planszy
refusal_misfit = { weapon } na { $cell } wychodzi poza planszę
refusal_nothing_in_reach = { weapon } na { $cell } nie sięga żadnego pola, w które można strzelać
refusal_repeated = { $cell } jest w salwie dwa razy
refusal_wrong_volley = { $due ->
    [one] w tej turze trzeba oddać { $due } strzał, a nie { $given }
    [few] w tej turze trzeba oddać { $due } strzały, a nie { $given }
    [many] w tej turze trzeba oddać { $due } strzałów, a nie { $given }
   *[other] w tej turze trzeba oddać { $due } strzału, a nie { $given }
}
refusal_out_of_turn = to ruch poza kolejnością
refusal_wrong_cells = odpowiedź nie dotyczy ostrzelanych pól
refusal_impossible = do takiej odpowiedzi dla { $cell } nie pasuje żadna flota
refusal_over = bitwa się skończyła
refusal_sticks_out_remedy = zajmuje { n_length }; { $range }
refusal_aground_remedy = postaw go na wodzie
refusal_crosses_remedy = przesuń jeden z nich
refusal_touches_remedy = na tych zasadach okręty nie stykają się nawet rogami
refusal_not_in_fleet_remedy = jej skład to { $ships }
refusal_none_left_remedy = przesuń lub usuń któryś z planszy
refusal_no_ship_at_remedy = „list” pokaże, gdzie stoją
refusal_incomplete_remedy = postaw { $ships }
refusal_no_room_remedy = przesuń lub usuń okręt albo wyczyść planszę
refusal_cell_remedy = wybierz inne pole
refusal_guns_only_remedy = grę z bronią zaczyna „init 10 classic alternate arsenal”
refusal_weapon_remedy = użyj innej broni lub zwykłego strzału
refusal_too_little_charge_remedy = każde zwykłe pudło i każde otrzymane trafienie daje 1 pkt
refusal_torpedo_misfit_remedy = podaj pole na krawędzi, np. „torpedo c1”
refusal_misfit_remedy = celuj bliżej środka
refusal_land_remedy = strzelaj w wodę
refusal_repeated_remedy = podaj każde pole raz
refusal_wrong_volley_remedy = { $due ->
    [1] podaj jedno pole
   *[other] podaj wszystkie pola w jednej linii, oddzielone spacjami
}
refusal_over_remedy = „new” zaczyna kolejną
