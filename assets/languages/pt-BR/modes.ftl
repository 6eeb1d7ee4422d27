mode_you = Você

mode_waiting = Esperando
mode_fleet_ready = Frota pronta
mode_deploy = Posicione a frota
mode_your_turn = Sua vez
mode_rival_turn = { $name } joga
mode_victory = Vitória
mode_defeat = Derrota

mode_remark = “{ $words }”
mode_fires_first = { $who ->
    [you] Você atira primeiro.
   *[other] { $name } atira primeiro.
}
mode_surrender = A batalha acaba e conta como derrota.
mode_ended = { $won ->
    [yes] Vitória
   *[no] Derrota
}
mode_hunt_ended = { $won ->
    [yes] Afundou tudo
   *[no] Desistência
}
mode_ended_against = { $won ->
    [yes] sobre { rival }
   *[no] contra { rival }
}

mode_assisted = Com ajuda: não vale recorde.
mode_next_opponent = Encarar { rank.the }

mode_shared_deploys = { $name } posiciona
mode_shared_turn = Vez de { $name }
mode_shared_wins = { $name } venceu
mode_shared_look_away = Não olhe, { $name }.
mode_shared_extra_shot = Sua vantagem dá mais um tiro.
mode_shared_begin = Frota pronta
mode_shared_surrender = É a vez de { $name }, então { $other } venceria.
mode_shared_result = { $name } venceu

mode_network_begin = Frota pronta
mode_network_reconnecting = Reconectando
mode_network_no_hints = Sem dicas
mode_network_unread = Chat ({ $lines })
mode_network_offered = Você propôs revanche a { $name }.
mode_network_offers = { $name } propõe revanche.
mode_network_closed = A partida com { $name } foi encerrada.
mode_network_away = { $name } está ausente.
mode_network_away_on_your_turn = É sua vez. { $name } está ausente e responde quando voltar.
mode_network_away_with_your_move = Jogada feita. { $name } está ausente e responde quando voltar.
mode_network_away_on_their_turn = { $name } está ausente. A partida fica guardada, e você pode jogar outra.
mode_network_deploying = { $name } ainda está posicionando.
mode_network_aiming = { $name } está mirando.

mode_mission_again = Repetir
mode_mission_surrender = A missão será perdida. Você pode tentar de novo em seguida.

mode_hunt_shots = { n_shots }, par { $par }
mode_hunt_note = { $counts ->
    [no] Esta tentativa é treino.
   *[yes] { $assisted ->
        [yes] Esta tentativa vale, mas com ajuda.
       *[no] Esta tentativa vale. Dica ou chances contam como ajuda.
    }
}
mode_hunt_surrender = { $counts ->
    [yes] Esta é a tentativa que vale pelo dia, e desistir encerra sua sequência.
   *[no] A caçada acaba, e a frota é revelada.
}

mode_practice_headline = Treino: { $headline }
mode_practice_note = Treino não conta pontos.
mode_practice_surrender = O treino acaba, e a frota é revelada.
mode_practice_result = Treino não conta pontos
