games_heading = Tus partidas
games_all = Ver las { $count }
games_none = No tienes partidas pendientes. Si dejas una por otra, te esperará aquí.

games_against = vs. { $name }
games_lobby = { $host ->
    [yes] Tu invitación
   *[no] Invitación
}
games_network = Partida en red
games_one_screen = En esta pantalla
games_turn = turno { $number }
games_in_play = en juego
games_resume = Retomar la partida { $number }, { $title }
games_discard = Descartar la partida { $number }, { $title }

games_turn_of = Turno de { $name }
games_deploy = Despliega
games_your_turn = Tu turno
games_their_turn = Turno rival
games_away = Rival ausente
games_admit = Pide unirse
games_rematch = ¿Revancha?
games_result = { $won ->
    [yes] Ganaste
   *[no] Perdiste
}
games_over = Terminada
games_arrival = En espera
games_not_connected = Sin conexión

games_discard_title = ¿Descartar esta partida?
games_discard_yes = Descartarla
games_cost_deployment = La batalla no ha empezado, así que nadie gana ni pierde.
games_cost_voyage = { $sailed ->
    [yes] La travesía cuenta como perdida en esta escala.
   *[no] La travesía no ha salido del puerto, así que no se pierde nada.
}
games_cost_puzzle = Pierdes tus marcas. Si lo empiezas de nuevo, su tiempo y sus pistas siguen contando.
games_cost_battle = Queda en tu historial como abandonada: ni ganada ni perdida.
games_cost_hunt = Este es el intento que cuenta para ese día, y rendirte corta tu racha.
games_cost_network = { $fighting ->
    [yes] Es una rendición, y se avisa a tu rival.
   *[no] Dejas la partida para siempre, y se avisa a tu rival.
}

games_nothing_to_pause = No hay partida que apartar.
games_discarded = Partida descartada.
games_given_up = Abandonaste la cacería. Otro intento de ese día será práctica.
games_muted = { $muted ->
    [yes] El chat de tu rival queda oculto en esta partida. «mute off» lo vuelve a mostrar.
   *[no] El chat de tu rival se muestra de nuevo.
}

games_no_such_game = { $games ->
    [0] no existe la partida pendiente { $number }: no tienes ninguna
    [one] no existe la partida pendiente { $number }: «games» muestra la única que tienes
   *[other] no existe la partida pendiente { $number }: «games» lista las { $games } que tienes
}
games_elsewhere = esa partida está abierta en otra copia del programa, o terminó allí
games_which_friend = hay varias partidas en red esperando: elige una con «resume»
