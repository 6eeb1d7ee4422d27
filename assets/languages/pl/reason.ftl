reason_in_log = Dlaczego: { $reason }

reason_hits = { n_hits }
reason_ships_afloat = { $afloat ->
    [one] { $afloat } okręt
    [few] { $afloat } okręty
    [many] { $afloat } okrętów
   *[other] { $afloat } okrętu
}

reason_forfeit = { rival_title } łamie zasady, więc przegrywa walkowerem.
reason_cheated = { rival_title } łamie zasady, więc porażka się nie liczy.
reason_early_surrender = { $side ->
    [won] { rival_title } poddaje się po { turn_count.locative }, u progu bitwy.
    [lost] Rezygnujesz po { turn_count.locative }, za wcześnie, by odróżnić kunszt od szczęścia.
   *[named] { rival_title } poddaje się graczowi { $winner } po { turn_count.locative }, u progu bitwy.
}
reason_surrender = { $side ->
    [won] { rival_title } poddaje się, mając na wodzie { reason_ships_afloat }. Ty masz { $kept }.
    [lost] Poddajesz się, mając na wodzie { reason_ships_afloat }. { rival_title } ma { $kept }.
   *[named] { rival_title } poddaje się, mając na wodzie { reason_ships_afloat }. { $winner } ma { $kept }.
}
reason_flagship = { $side ->
    [lost] O wszystkim decyduje twój { ship }: { rival } znajduje go strzałem nr { $found }, a zatapia strzałem nr { $sunk }.
   *[won] O wszystkim decyduje { ship } { rival.genitive }: znajdujesz go strzałem nr { $found }, a zatapiasz strzałem nr { $sunk }.
}
reason_held_out = Udało się przetrwać { turn_count.accusative } { rival.genitive }, a na wodzie masz jeszcze { reason_ships_afloat }.
reason_out_of_turns = Po { turn_count.locative } wróg ma jeszcze { reason_ships_afloat }, { $mistakes ->
    [0] choć żaden twój ruch nie był słaby
    [one] a ty masz na koncie { $mistakes } słaby ruch
    [few] a ty masz na koncie { $mistakes } słabe ruchy
    [many] a ty masz na koncie { $mistakes } słabych ruchów
   *[other] a ty masz na koncie { $mistakes } słabego ruchu
}.

reason_first_move = { $side ->
    [won] Decyduje to, że zaczynasz: { rival } przegrywa o jedno trafienie.
    [lost] Zabrakło ci jednego trafienia, a pierwszy strzał należał do { rival.genitive }.
   *[named] { rival_title } przegrywa o jedno trafienie, bo { $winner } ma pierwszy strzał.
}
reason_aim = { $side ->
    [won] Lepiej wybierasz cele: masz kunszt { $better }, a { rival } { $worse }.
    [lost] { rival_title } lepiej wybiera cele: ma kunszt { $better }, a ty { $worse }.
   *[named] { $winner } lepiej wybiera cele: ma kunszt { $better }, a { rival } { $worse }.
}
reason_winners_luck = { $side ->
    [won] Dopisało ci szczęście: masz o { reason_hits } więcej, niż wynikało z szans.
    [lost] { rival_title } ma szczęście: o { reason_hits } więcej, niż wynikało z szans.
   *[named] { $winner } ma szczęście: o { reason_hits } więcej, niż wynikało z szans.
}
reason_losers_luck = { $side ->
    [lost] Masz pecha: o { reason_hits } mniej, niż wynikało z szans.
   *[won] { rival_title } ma pecha: o { reason_hits } mniej, niż wynikało z szans.
}
reason_neighbours = { $side ->
    [won] Okręty { rival.genitive } stoją za blisko siebie: { $ships } z nich znajdujesz, dobijając inny.
    [lost] Twoje okręty stoją za blisko siebie: { rival } znajduje { $ships } z nich, dobijając inny.
   *[named] Okręty { rival.genitive } stoją za blisko siebie: { $winner } znajduje { $ships } z nich, dobijając inny.
}
reason_last_ship = { $side ->
    [won] Ratuje cię twój { ship }: gdy zostaje sam, { rival } pudłuje { $shots } razy z rzędu.
    [lost] { ship_title } { rival.genitive } dobrze się kryje: gdy zostaje sam, pudłujesz { $shots } razy z rzędu.
   *[named] { ship_title } gracza { $winner } dobrze się kryje: gdy zostaje sam, { rival } pudłuje { $shots } razy z rzędu.
}
reason_hidden = { rival_title } kryje się tam, gdzie zwykle szukasz późno, więc masz o { reason_hits } mniej niż zazwyczaj.
reason_firepower = { $side ->
    [won] Masz więcej dział niż { rival }: bilans strzałów to { $more } do { $fewer }.
    [lost] { rival_title } ma więcej dział: bilans strzałów to { $more } do { $fewer }.
   *[named] { $winner } ma więcej dział niż { rival }: bilans strzałów to { $more } do { $fewer }.
}
reason_weapons = { $side ->
    [won] Twoja broń zdziałała więcej niż broń { rival.genitive }: bilans trafień to { $more } do { $fewer }.
    [lost] Broń { rival.genitive } zdziałała więcej niż twoja: bilans trafień to { $more } do { $fewer }.
   *[named] Broń gracza { $winner } zdziałała więcej niż broń { rival.genitive }: bilans trafień to { $more } do { $fewer }.
}
reason_finds = { $side ->
    [won] Po strzale nr { $shot } znasz już wszystkie okręty, a { rival } ma jeszcze { $unfound } do znalezienia.
    [lost] Po strzale nr { $shot } { rival } zna już wszystkie twoje okręty, a ty masz jeszcze { $unfound } do znalezienia.
   *[named] Po strzale nr { $shot } { $winner } zna już wszystkie okręty, a { rival } ma jeszcze { $unfound } do znalezienia.
}
reason_margin = { $side ->
    [won] Nie ma jednej przyczyny: kończysz szybciej, a { rival } ma o { reason_hits } za mało.
    [lost] Nie ma jednej przyczyny: { rival } kończy szybciej, a ty masz o { reason_hits } za mało.
   *[named] Nie ma jednej przyczyny: { $winner } kończy szybciej, a { rival } ma o { reason_hits } za mało.
}

reason_gave_up = Rezygnujesz po { turn_count.locative }, a wróg ma jeszcze { reason_ships_afloat }.
# In the genitive, as it follows "z".
reason_moves = { $armed ->
    [yes] { $moves ->
        [one] { $moves } ruchu
        [few] { $moves } ruchów
        [many] { $moves } ruchów
       *[other] { $moves } ruchu
    }
   *[no] { $moves ->
        [one] { $moves } strzału
        [few] { $moves } strzałów
        [many] { $moves } strzałów
       *[other] { $moves } strzału
    }
}
reason_mistakes = Zawiodło głównie celowanie: słaby wybór w { $mistakes } z { reason_moves }.
reason_good_aim = Przesądziło dobre celowanie: świetny wybór w { $good } z { reason_moves }.
reason_lucky = Pomogło szczęście: masz o { reason_hits } więcej, niż wynikało z szans.
reason_unlucky = Masz pecha: o { reason_hits } mniej, niż wynikało z szans.
reason_drought = { $misses ->
    [0] Ani jednego pudła.
    [one] Nie ma jednej przyczyny. Ani razu nie pudłujesz dwa razy z rzędu.
    [few] Nie ma jednej przyczyny: najgorsza passa to { $misses } pudła z rzędu.
    [many] Nie ma jednej przyczyny: najgorsza passa to { $misses } pudeł z rzędu.
   *[other] Nie ma jednej przyczyny: najgorsza passa to { $misses } pudła z rzędu.
}
