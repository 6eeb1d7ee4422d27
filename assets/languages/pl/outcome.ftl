outcome_begins_at_one_screen = Bitwa rusza, obie floty są ukryte. Zaczyna { $name }.
outcome_begins = { $you_open ->
    [yes] Rusza bitwa z { rival.instrumental }. Ty zaczynasz.
   *[no] Rusza bitwa z { rival.instrumental }. Zaczyna wróg.
}
outcome_you_lead = Prowadzisz { $more }:{ $fewer }.
outcome_you_trail = Przegrywasz { $fewer }:{ $more }.
outcome_leads = { $name } prowadzi { $more }:{ $fewer }.
outcome_level = Jest remis { $wins }:{ $wins }.
outcome_sank_flagship = Zatapiasz { ship } { rival.genitive }, a reszta floty opuszcza bandery.
outcome_lost_flagship = Twój { ship } idzie na dno, a z nim cała misja.
outcome_held_out = Wytrzymujesz ostrzał { rival.genitive } do końca.
outcome_out_of_turns = Limit ({ turn_count }) wyczerpany, wróg ucieka.
outcome_gave_up = Rezygnujesz po { turn_count.locative }.
outcome_sank_all = Zatapiasz wszystkie okręty w { turn_count.locative }, w czasie { $time }.
outcome_took_over = Zatapiasz flotę { rival.genitive } w { turn_count.locative } od przejęcia dowodzenia, w czasie { $time }.
outcome_one_surrendered = Po { $time } { $loser } poddaje się graczowi { $victor }.
outcome_one_sank = { $victor } zatapia flotę gracza { $loser } w { n_shots.locative }, w czasie { $time }.
outcome_forfeit = Po { $time } { rival } przegrywa walkowerem.
outcome_rival_surrendered = Po { $time } { rival } się poddaje.
outcome_you_sank = Zatapiasz flotę { rival.genitive } w { n_shots.locative }, w czasie { $time }.
outcome_you_surrendered = Po { $time } poddajesz się w bitwie z { rival.instrumental }.
outcome_rival_sank = { rival_title } zatapia twoją flotę w { n_shots.locative }, w czasie { $time }.
outcome_winner = Wygrywa { $name }!
outcome_result = { $won ->
    [yes] Wygrywasz!
   *[no] Przegrywasz.
}
outcome_seal_matches = To zgadza się z pieczęcią z początku gry: okręty wroga nie zmieniały położenia.
outcome_fair = Flota wroga zgadza się z pieczęcią z początku gry: okręty nie zmieniały położenia.
outcome_seal_differs = to nie zgadza się z pieczęcią z początku gry.
outcome_unfair = Flota wroga nie zgadza się z pieczęcią z początku gry.
outcome_accuracy = Twoja celność: { $now }%.
outcome_accuracy_same = Twoja celność: { $now }%, tyle samo co w poprzedniej grze na tych zasadach.
outcome_accuracy_changed = { $is_up ->
    [yes] Twoja celność: { $now }%, więcej niż w poprzedniej grze na tych zasadach ({ $before }%).
   *[no] Twoja celność: { $now }%, mniej niż w poprzedniej grze na tych zasadach ({ $before }%).
}
