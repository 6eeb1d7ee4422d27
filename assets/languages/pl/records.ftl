record_score = Bitwy z komputerem: { n_wins }, { n_losses }.
record_abandoned = Porzucone: { $games }
record_accuracy = Celność w karierze: { $accuracy }% po { n_shots.locative }
record_streak = Seria wygranych: teraz { $now }, rekord { $best }
record_against = Z { rank.instrumental }: { n_wins }, { n_losses }
record_by_mode = { $mode ->
    [missions] Misje: { n_wins }, { n_losses }
    [hunts] Obławy: ukończono { $wins }, przerwano { $losses }
    [one_screen] Przy jednym ekranie: { n_wins }, { n_losses }
   *[network] Przez sieć: { n_wins }, { n_losses }
}
record_head_to_head = Pojedynki z graczem { $name }: { n_wins }, { n_losses }
record_by = { $measure ->
    [time] wg czasu
    [accuracy] wg celności
   *[shots] wg strzałów
}
record_game_number = (gra nr { $number })
record_high_scores = Rekordy, czyli najlepsze wygrane bez pomocy, według zasad i przeciwnika:
record_no_high_score = Nie masz jeszcze wygranej bez pomocy.
record_history = Twoje gry, od najnowszej:
record_no_history = Brak ukończonych gier.
record_ending = { $ending ->
    [won] wygrana
    [lost] porażka
    [surrendered] poddanie
   *[abandoned] porzucona
}
record_shots = { n_shots }
record_per_cent = { $figure }%
record_assisted = (z pomocą)

# In the accusative.
record_contents = { n_games.accusative }, { $battles ->
    [one] { $battles } niedokończoną grę
    [few] { $battles } niedokończone gry
    [many] { $battles } niedokończonych gier
   *[other] { $battles } niedokończonej gry
} i { $patterns ->
    [one] { $patterns } szablon
    [few] { $patterns } szablony
    [many] { $patterns } szablonów
   *[other] { $patterns } szablonu
}
record_nothing_new = Masz już wszystkie gry i szablony z { $path }.
record_restored = { $is_stored ->
    [yes] { $has_progress ->
        [yes] Przywrócono { record_contents }, a także gwiazdki, obławy, zagadki lub stopień, z { $path }
       *[no] Przywrócono { record_contents } z { $path }
    }
   *[no] { $has_progress ->
        [yes] Odczytano { record_contents }, a także gwiazdki, obławy, zagadki lub stopień, z { $path }, ale nie da się ich jeszcze zapisać.
       *[no] Odczytano { record_contents } z { $path }, ale nie da się ich jeszcze zapisać.
    }
}
record_cut_short = To nie wszystko: przywróć kopię jeszcze raz, by dodać resztę.
record_players = { $are_new ->
    [yes] Dodani gracze: { $names }.
   *[no] Dopasowani gracze: { $names }.
}
record_known_as = { $there } jako { $here }

record_way_to_rank = Jeszcze { n_wins } z { rank.instrumental }
record_highest_rank = Najwyższy stopień
record_how_rank_comes = Trzy wygrane z danym przeciwnikiem lub silniejszymi dają jego stopień. Wygrana z poradą lub szansami się nie liczy.
record_rank = Twój stopień: { rank }.
record_next_rank = Do awansu jeszcze { n_wins } z { rank.instrumental }.
record_new_battle = Bitwa na ostatnich zasadach
record_measure = { $measure ->
    [time] czas
    [accuracy] celność
   *[shots] strzały
}
record_promoted = Nowy stopień: { rank }
record_first_win = Pierwsza wygrana z { rival.instrumental }
record_new = Nowy rekord: { $measures }
record_ready_for = Pora zmierzyć się z { rank.instrumental }: „opponent { $rank }”.
record_honour = { $honour }!
record_own_handicap = twoje fory: { $aids }
record_their_handicap = fory gracza { $name }: { $aids }
