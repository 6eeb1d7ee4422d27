hunt_rules = { $size }, { n_ships }
hunt_islands = ilhas
hunt_apart = separados
hunt_salvos = salvas
hunt_under_par = { $shots } abaixo do par
hunt_at_par = no par
hunt_over_par = { $shots } acima do par
hunt_score = { $assisted ->
    [yes] { n_shots }, { $against_par }, com ajuda
   *[no] { n_shots }, { $against_par }
}
hunt_given_up = { $assisted ->
    [yes] desistência após { n_shots }, com ajuda
   *[no] desistência após { n_shots }
}
hunt_streak = { $days ->
    [0] Sem sequência
    [one] Sequência: { $days } dia
   *[other] { $days } dias seguidos
}
hunt_no_return_fire = Ninguém revida.
hunt_volley = Dê { n_shots } de uma vez.
hunt_begins = { $counts ->
    [yes] Começa a caçada de { $date }: { $rules }, par { $par }. Esta tentativa vale.
   *[no] Começa a caçada de { $date }: { $rules }, par { $par }. Esta tentativa é treino.
}
hunt_ended = Sua caçada: { $score }.
hunt_streak_kept = { $days ->
    [0] Você ainda não tem sequência.
    [one] Sua sequência é de { $days } dia.
   *[other] Sua sequência é de { $days } dias.
}
hunt_next_is_practice = Outra tentativa será treino.
hunt_was_practice = Foi um treino.
hunt_how_to_share = “share” dá um resultado para colar.
hunt_shared = { $counts ->
    [yes] Batalha Naval, caçada de { $date }
   *[no] Batalha Naval, caçada de { $date } (treino)
}
hunt_shared_score = Par { $par }: { $score }
share_level = Nível { $level } de { $levels }
hunt_unplayed = { $rules }, par { $par }
hunt_today = { $streak }. Hoje, { $today }: { $score }.
