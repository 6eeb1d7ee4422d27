state_game_one_sided = { $rules }, senza risposta al fuoco
state_game_of_two = { $rules }, { $one } contro { $two }
state_game = { $rules }, contro { rival }
state_sealed = La tua flotta è sigillata, e il nemico sta ancora schierando.
state_abandoned = La battaglia è stata abbandonata.
state_unanswered = La tua mossa attende risposta.
state_turn = { $who ->
    [you] { $shots ->
        [one] Tocca a te, con { $shots } tiro.
       *[other] Tocca a te, con { $shots } tiri.
    }
    [enemy] Tocca al nemico.
   *[named] { $shots ->
        [one] Tocca a { $name }, con { $shots } tiro.
       *[other] Tocca a { $name }, con { $shots } tiri.
    }
}
state_won = { $who ->
    [you] La battaglia è vinta.
    [enemy] La battaglia è persa.
   *[named] { $name } ha vinto la battaglia.
}
state_turns_left = Hai ancora { turn_count }.
state_turns_to_outlast = Devi resistere ancora per { turn_count }.
state_turn_to_deploy = Tocca a { $name } schierare.
state_ready = La tua flotta è pronta.
state_to_place = Schiera { $ships }.
state_afloat_of_two = Navi a galla: { $first } per { $one } e { $second } per { $two }.
state_enemy_afloat = { $enemy ->
    [one] Il nemico ha { $enemy } nave a galla.
   *[other] Il nemico ha { $enemy } navi a galla.
}
state_afloat = { $own ->
    [one] Hai { $own } nave a galla, e il nemico { $enemy }.
   *[other] Hai { $own } navi a galla, e il nemico { $enemy }.
}
state_of_board = { $game }. { $state }
state_legend = { $sonar ->
    [yes] # nave  X colpito  * affondato  o acqua  - vuota  ^ terra  ? contatto
   *[no] # nave  X colpito  * affondato  o acqua  - vuota  ^ terra
}
state_legend_ranges = { $far ->
    [yes] da 1 a 9 distanza  + più lontano  ? su un anello
   *[no] 1 acqua, vicino  ? su un anello
}
state_legend_names = Centri: { $ships }
state_legend_name = { $initial } { ship }
state_handicap = Vantaggio per { $name }: { $aids }.
