state_game_one_sided = { $rules }, ohne Gegenfeuer
state_game_of_two = { $rules }, { $one } gegen { $two }
state_game = { $rules }, gegen { rival.den }
state_sealed = Deine Flotte ist versiegelt, und der Gegner stellt noch auf.
state_abandoned = Das Gefecht wurde abgebrochen.
state_unanswered = Dein Zug wartet auf Antwort.
state_turn = { $who ->
    [you] Du bist dran, mit { shots_dative }.
    [enemy] Der Gegner ist dran.
   *[named] { $name } ist dran, mit { shots_dative }.
}
state_won = { $who ->
    [you] Das Gefecht ist gewonnen.
    [enemy] Das Gefecht ist verloren.
   *[named] { $name } hat das Gefecht gewonnen.
}
state_turns_left = Du hast noch { turn_count }.
state_turns_to_outlast = Du musst noch { turn_count } überstehen.
state_turn_to_deploy = Jetzt stellt { $name } auf.
state_ready = Deine Flotte ist bereit.
state_to_place = Setz { $ships }.
state_afloat_of_two = Übrige Schiffe: { $first } bei { $one } und { $second } bei { $two }.
state_enemy_afloat = { $enemy ->
    [one] Der Gegner hat noch { $enemy } Schiff.
   *[other] Der Gegner hat noch { $enemy } Schiffe.
}
state_afloat = { $own ->
    [one] Du hast noch { $own } Schiff, der Gegner { $enemy }.
   *[other] Du hast noch { $own } Schiffe, der Gegner { $enemy }.
}
state_of_board = { $game }. { $state }
state_legend = { $sonar ->
    [yes] # Schiff  X Treffer  * versenkt  o Wasser  - leer  ^ Land  ? Kontakt
   *[no] # Schiff  X Treffer  * versenkt  o Wasser  - leer  ^ Land
}
state_legend_ranges = { $far ->
    [yes] 1 bis 9 Abstand  + weiter  ? auf einem Ring
   *[no] 1 nah dran  ? auf einem Ring
}
state_legend_names = Treffer: { $ships }
state_legend_name = { $initial } { ship }
state_handicap = Bonus für { $name }: { $aids }.
