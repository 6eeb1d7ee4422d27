advice_volley = Spróbuj { $cells }.
advice_volley_follows_up = Ta salwa dobija trafione okręty, które jeszcze pływają.
advice_volley_doubts = Ta salwa dobija trafiony okręt, który być może jeszcze pływa.
advice_volley_searches = Ta salwa szuka tam, gdzie jest miejsce na okręty.
advice_volley_on_rings = Ta salwa zaczyna od kręgu, na którym na pewno jest okręt.
advice_volley_searches_first = Ta salwa najpierw szuka nowych okrętów, bo trafiony można dobić później.
advice_volley_brings = Daje średnio { $hits } trafienia, a szansa najpewniejszego strzału to { $chance }.
advice_certain = Na { $cell } szansa trafienia to 100%: nic innego nie wyjaśnia dotychczasowych strzałów.
advice_follow_up = Spróbuj { $cell }, obok trafienia na { $hit }: ten okręt jeszcze pływa.
advice_doubt = Spróbuj { $cell }, obok trafienia na { $hit }: ten okręt być może jeszcze pływa.
advice_contact = Spróbuj { $cell }, w obszarze kontaktu sonaru.
advice_ring = Spróbuj { $cell }, na kręgu wokół pudła { $miss }.
advice_crossing = Spróbuj { $cell }, na przecięciu kręgów { $one } i { $other }.
advice_search = Nie ma czego dobijać. Spróbuj { $cell }: tam jest miejsce na okręt.
advice_search_first = Spróbuj { $cell }: zmieści się tam okręt, choć to nie obok trafienia.
advice_highest = Szansa trafienia to { $chance } i większej nie ma.
advice_near_highest = Szansa trafienia to { $chance }, niemal największa.
advice_planned = Szansa trafienia to { $chance }. Największa wynosi { $best }, ale to pole wybrano z myślą o dalszych strzałach.
advice_chance_slight = poniżej 1%
advice_chance_near_certain = ponad 99%
advice_chance = { $exact ->
    [yes] { $points }%
   *[no] około { $points }%
}
advice_odds_exact = Wartości są dokładne.
advice_odds_close = To szacunek z dokładnością do 2 punktów.
advice_odds_rough = To zgrubny szacunek, bo na planszy jest ciasno.
advice_odds_above = To procentowe szanse, że na danym polu jest okręt.
advice_odds_shown = Na złotych polach szansa trafienia (w %) jest największa. Wskaż inne, by poznać jego szansę.

advice_practice = { $fresh ->
    [yes] Ćwiczenie: { name_of_game }, sprzed twojego strzału nr { $shot }, z nową flotą zgodną z twoimi strzałami. Wynik się nie liczy, a „back” wraca do twojej gry.
   *[no] Ćwiczenie: { name_of_game }, sprzed twojego strzału nr { $shot }. Wynik się nie liczy, a „back” wraca do twojej gry.
}
advice_note = { $note ->
    [water] woda
   *[ship] okręt
}
advice_noted = Notatka na { $cell }: { advice_note }.
advice_note_erased = Na { $cell } nie ma już notatki.
advice_no_notes = Nie masz notatek. Dodasz je np. przez „note b4”.
advice_notes = Zanotowane jako { advice_note }: { $cells }.
