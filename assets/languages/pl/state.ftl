state_game_one_sided = { $rules }, wróg nie strzela
state_game_of_two = { $rules }, { $one } kontra { $two }
state_game = { $rules }, z { rival.instrumental }
state_sealed = Twoja flota jest zapieczętowana, a wróg jeszcze rozstawia swoją.
state_abandoned = Bitwę porzucono.
state_unanswered = Twój ruch czeka na odpowiedź.
state_turn = { $who ->
    [you] Twoja tura, masz { n_shots }.
    [enemy] Tura wroga.
   *[named] Strzela { $name }, ma { n_shots }.
}
state_won = { $who ->
    [you] Bitwa wygrana.
    [enemy] Bitwa przegrana.
   *[named] Bitwę wygrywa { $name }.
}
state_turns_left = Masz jeszcze { turn_count.accusative }.
state_turns_to_outlast = Musisz przetrwać jeszcze { turn_count.accusative }.
state_turn_to_deploy = Teraz flotę rozstawia { $name }.
state_ready = Twoja flota jest gotowa do bitwy.
state_to_place = Postaw { $ships }.
state_afloat_of_two = Okręty na wodzie: { $one } ma { $first }, a { $two } ma { $second }.
state_enemy_afloat = { $enemy ->
    [one] Wróg ma na wodzie { $enemy } okręt.
    [few] Wróg ma na wodzie { $enemy } okręty.
    [many] Wróg ma na wodzie { $enemy } okrętów.
   *[other] Wróg ma na wodzie { $enemy } okrętu.
}
state_afloat = { $own ->
    [one] Masz na wodzie { $own } okręt, a wróg { $enemy }.
    [few] Masz na wodzie { $own } okręty, a wróg { $enemy }.
    [many] Masz na wodzie { $own } okrętów, a wróg { $enemy }.
   *[other] Masz na wodzie { $own } okrętu, a wróg { $enemy }.
}
state_of_board = { $game }. { $state }
state_legend = { $sonar ->
    [yes] # okręt  X trafiony  * zatopiony  o pudło  - puste  ^ ląd  ? kontakt
   *[no] # okręt  X trafiony  * zatopiony  o pudło  - puste  ^ ląd
}
state_legend_ranges = { $far ->
    [yes] 1–9 dystans pudła  + dalej  ? na kręgu
   *[no] 1 pudło tuż obok  ? na kręgu
}
state_legend_names = Trafienia: { $ships }
state_legend_name = { $initial } { ship }
state_handicap = Fory: { $name } ma { $aids }.
