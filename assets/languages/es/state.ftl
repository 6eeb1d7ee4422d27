state_game_one_sided = { $rules }, sin fuego enemigo
state_game_of_two = { $rules }, { $one } contra { $two }
state_game = { $rules }, contra { rival }
state_sealed = Tu flota está sellada, y el enemigo sigue desplegando.
state_abandoned = La batalla se abandonó.
state_unanswered = Tu jugada espera respuesta.
state_turn = { $who ->
    [you] { $shots ->
        [one] Tu turno, con { $shots } disparo.
       *[other] Tu turno, con { $shots } disparos.
    }
    [enemy] Es el turno del enemigo.
   *[named] { $shots ->
        [one] Es el turno de { $name }, con { $shots } disparo.
       *[other] Es el turno de { $name }, con { $shots } disparos.
    }
}
state_won = { $who ->
    [you] Ganaste la batalla.
    [enemy] Perdiste la batalla.
   *[named] { $name } ganó la batalla.
}
state_turns_left = { $turns ->
    [one] Te queda { turn_count }.
   *[other] Te quedan { turn_count }.
}
state_turns_to_outlast = Debes resistir { turn_count } más.
state_turn_to_deploy = A { $name } le toca desplegar.
state_ready = Tu flota está lista para empezar.
state_to_place = Coloca { $ships }.
state_afloat_of_two = Barcos a flote: { $first } de { $one } y { $second } de { $two }.
state_enemy_afloat = { $enemy ->
    [one] El enemigo tiene { $enemy } barco a flote.
   *[other] El enemigo tiene { $enemy } barcos a flote.
}
state_afloat = { $own ->
    [one] Tienes { $own } barco a flote, y el enemigo, { $enemy }.
   *[other] Tienes { $own } barcos a flote, y el enemigo, { $enemy }.
}
state_of_board = { $game }. { $state }
state_legend = { $sonar ->
    [yes] # barco  X tocado  * hundido  o agua  - vacía  ^ tierra  ? contacto
   *[no] # barco  X tocado  * hundido  o agua  - vacía  ^ tierra
}
state_legend_ranges = { $far ->
    [yes] 1 a 9 distancia de un fallo  + más lejos  ? en un anillo
   *[no] 1 fallo cercano  ? en un anillo
}
state_legend_names = Impactos: { $ships }
state_legend_name = { $initial } { ship }
state_handicap = Ventaja: { $name } tiene { $aids }.
