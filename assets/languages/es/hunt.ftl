hunt_rules = { $ships ->
    [one] { $size }, { $ships } barco
   *[other] { $size }, { $ships } barcos
}
hunt_islands = islas
hunt_apart = separados
hunt_salvos = salvas
hunt_under_par = { $shots } bajo par
hunt_at_par = justo en el par
hunt_over_par = { $shots } sobre par
hunt_score = { $shots ->
    [one] { $assisted ->
        [yes] { $shots } disparo, { $against_par }, con ayuda
       *[no] { $shots } disparo, { $against_par }
    }
   *[other] { $assisted ->
        [yes] { $shots } disparos, { $against_par }, con ayuda
       *[no] { $shots } disparos, { $against_par }
    }
}
hunt_given_up = { $shots ->
    [one] { $assisted ->
        [yes] abandonada tras { $shots } disparo, con ayuda
       *[no] abandonada tras { $shots } disparo
    }
   *[other] { $assisted ->
        [yes] abandonada tras { $shots } disparos, con ayuda
       *[no] abandonada tras { $shots } disparos
    }
}
hunt_streak = { $days ->
    [0] Aún sin racha
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
}
hunt_no_return_fire = Nadie te dispara.
hunt_volley = { $shots ->
    [one] Haz { $shots } disparo cada vez.
   *[other] Haz { $shots } disparos a la vez.
}
hunt_begins = { $counts ->
    [yes] Empieza la cacería del { $date }: { $rules }, par { $par }. Este intento cuenta.
   *[no] Empieza la cacería del { $date }: { $rules }, par { $par }. Este intento es práctica.
}
hunt_ended = Tu cacería: { $score }.
hunt_streak_kept = { $days ->
    [0] Aún no tienes racha.
    [one] Llevas una racha de { $days } día.
   *[other] Llevas una racha de { $days } días.
}
hunt_next_is_practice = Otro intento será práctica.
hunt_was_practice = Era una práctica.
hunt_how_to_share = «share» da un resultado para pegar.
hunt_shared = { $counts ->
    [yes] Batalla naval, cacería del { $date }
   *[no] Batalla naval, cacería del { $date } (práctica)
}
hunt_shared_score = Par { $par }: { $score }
share_level = Nivel { $level } de { $levels }
hunt_unplayed = { $rules }, par { $par }
hunt_today = { $streak }. Hoy, { $today }: { $score }.
