games_heading = Suas partidas
games_all = Ver todas ({ $count })
games_none = Você não tem partida em aberto. Se trocar uma por outra, ela espera aqui.

games_against = vs. { $name }
games_lobby = { $host ->
    [yes] Seu convite
   *[no] Convite
}
games_network = Partida em rede
games_one_screen = Nesta tela
games_turn = turno { $number }
games_in_play = em jogo
games_resume = Retomar partida { $number }, { $title }
games_discard = Descartar partida { $number }, { $title }

games_turn_of = Vez de { $name }
games_deploy = Posicione
games_your_turn = Sua vez
games_their_turn = Vez do rival
games_away = Rival ausente
games_admit = Quer entrar
games_rematch = Revanche?
games_result = { $won ->
    [yes] Vitória
   *[no] Derrota
}
games_over = Acabou
games_arrival = Esperando
games_not_connected = Sem conexão

games_discard_title = Descartar a partida?
games_discard_yes = Descartar
games_cost_deployment = A batalha não começou, então ninguém ganha nem perde.
games_cost_voyage = { $sailed ->
    [yes] A viagem conta como perdida nesta escala.
   *[no] A viagem nem saiu do porto, então nada se perde.
}
games_cost_puzzle = Suas marcas serão perdidas. Se você recomeçar o enigma, o tempo e as dicas continuam contando.
games_cost_battle = Ela fica no histórico como abandonada: nem vitória, nem derrota.
games_cost_hunt = Esta é a tentativa que vale pelo dia, e desistir encerra sua sequência.
games_cost_network = { $fighting ->
    [yes] Isso é uma rendição, e a outra pessoa será avisada.
   *[no] Você sai de vez da partida, e a outra pessoa será avisada.
}

games_nothing_to_pause = Não há partida para deixar de lado.
games_discarded = Partida descartada.
games_given_up = Você desistiu da caçada. Outra tentativa desse dia será treino.
games_muted = { $muted ->
    [yes] O chat do outro lado está oculto nesta partida. “mute off” volta a mostrá-lo.
   *[no] O chat do outro lado voltou a aparecer.
}

games_no_such_game = { $games ->
    [0] não existe partida { $number } em aberto: você não tem nenhuma
    [one] não existe partida { $number } em aberto: “games” mostra a única que você tem
   *[other] não existe partida { $number } em aberto: “games” lista as { $games } que você tem
}
games_elsewhere = essa partida está aberta em outra cópia do programa ou terminou lá
games_which_friend = há várias partidas em rede esperando: escolha uma com “resume”
