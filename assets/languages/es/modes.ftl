mode_you = Tú

mode_waiting = En espera
mode_fleet_ready = Flota lista
mode_deploy = Despliega tu flota
mode_your_turn = Tu turno
mode_rival_turn = Turno: { $name }
mode_victory = Victoria
mode_defeat = Derrota

mode_remark = «{ $words }»
mode_fires_first = { $who ->
    [you] Tú disparas primero.
   *[other] Primer disparo: { $name }.
}
mode_surrender = La batalla termina y cuenta como derrota.
mode_ended = { $won ->
    [yes] Victoria
   *[no] Derrota
}
mode_hunt_ended = { $won ->
    [yes] Flota hundida
   *[no] Abandono
}
mode_ended_against = { $won ->
    [yes] sobre { rival }
   *[no] ante { rival }
}

mode_assisted = Con ayuda: no hay récord.
mode_next_opponent = Retar { rank.to }

mode_shared_deploys = Despliega { $name }
mode_shared_turn = Turno de { $name }
mode_shared_wins = Gana { $name }
mode_shared_look_away = No mires, { $name }.
mode_shared_extra_shot = Tu ventaja te da un disparo más.
mode_shared_begin = Flota lista
mode_shared_surrender = Es el turno de { $name }, así que ganaría { $other }.
mode_shared_result = Gana { $name }

mode_network_begin = Flota lista
mode_network_reconnecting = Reconectando
mode_network_no_hints = Sin pistas
mode_network_unread = Chat ({ $lines })
mode_network_offered = Le ofreciste la revancha a { $name }.
mode_network_offers = { $name } ofrece la revancha.
mode_network_closed = La partida con { $name } está cerrada.
mode_network_away = { $name } está ausente.
mode_network_away_on_your_turn = Es tu turno. { $name } está ausente y responderá al volver.
mode_network_away_with_your_move = Ya jugaste. { $name } está ausente y responderá al volver.
mode_network_away_on_their_turn = { $name } está ausente. La partida se guarda, y mientras puedes jugar otra.
mode_network_deploying = { $name } sigue desplegando.
mode_network_aiming = { $name } está apuntando.

mode_mission_again = Reintentar
mode_mission_surrender = La misión se pierde. Puedes reintentarla enseguida.

mode_hunt_shots = { $shots ->
    [one] { $shots } tiro, par { $par }
   *[other] { $shots } tiros, par { $par }
}
mode_hunt_note = { $counts ->
    [no] Este intento es práctica.
   *[yes] { $assisted ->
        [yes] Este intento cuenta, pero con ayuda.
       *[no] Este intento cuenta. Pedir pista o pronóstico se anota como ayuda.
    }
}
mode_hunt_surrender = { $counts ->
    [yes] Este es el intento que cuenta para ese día, y rendirte corta tu racha.
   *[no] La cacería termina y se muestra la flota.
}

mode_practice_headline = Práctica: { $headline }
mode_practice_note = La práctica no cuenta.
mode_practice_surrender = La práctica termina y se muestra la flota.
mode_practice_result = La práctica no cuenta
