state_game_one_sided = { $rules }, sem revide
state_game_of_two = { $rules }, { $one } contra { $two }
state_game = { $rules }, contra { rival }
state_sealed = Sua frota está lacrada, e o inimigo ainda está posicionando.
state_abandoned = A batalha foi abandonada.
state_unanswered = Sua jogada aguarda resposta.
state_turn = { $who ->
    [you] Sua vez, com { n_shots }.
    [enemy] É a vez do inimigo.
   *[named] É a vez de { $name }, com { n_shots }.
}
state_won = { $who ->
    [you] Você venceu a batalha.
    [enemy] Você perdeu a batalha.
   *[named] { $name } venceu a batalha.
}
state_turns_left = Você ainda tem { turn_count }.
state_turns_to_outlast = Falta resistir a { turn_count }.
state_turn_to_deploy = É a vez de { $name } posicionar.
state_ready = Sua frota está pronta para começar.
state_to_place = Posicione { $ships }.
state_afloat_of_two = Navios à tona: { $first } de { $one } e { $second } de { $two }.
state_enemy_afloat = { $enemy ->
    [0] O inimigo não tem navios à tona.
    [one] O inimigo tem { $enemy } navio à tona.
   *[other] O inimigo tem { $enemy } navios à tona.
}
state_afloat = { $own ->
    [0] Você não tem navios à tona, e o inimigo tem { $enemy }.
    [one] Você tem { $own } navio à tona, e o inimigo, { $enemy }.
   *[other] Você tem { $own } navios à tona, e o inimigo, { $enemy }.
}
state_of_board = { $game }. { $state }
state_legend = { $sonar ->
    [yes] # navio  X acerto  * afundado  o água  - vazia  ^ terra  ? contato
   *[no] # navio  X acerto  * afundado  o água  - vazia  ^ terra
}
state_legend_ranges = { $far ->
    [yes] 1 a 9 distância do erro  + mais longe  ? em um anel
   *[no] 1 passou perto  ? em um anel
}
state_legend_names = Acertos: { $ships }
state_legend_name = { $initial } { ship }
state_handicap = Vantagem: { $name } tem { $aids }.
