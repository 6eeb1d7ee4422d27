# Wins and losses, agreeing with "partidas", "batallas" or "misiones".
record_won_lost = { $wins ->
    [one] { $wins } ganada
   *[other] { $wins } ganadas
}, { $losses ->
    [one] { $losses } perdida
   *[other] { $losses } perdidas
}
record_score = Batallas contra la máquina: { record_won_lost }.
record_abandoned = Abandonadas: { $games }
record_accuracy = { $shots ->
    [one] Precisión total: { $accuracy } % en { $shots } disparo
   *[other] Precisión total: { $accuracy } % en { $shots } disparos
}
record_streak = Racha de victorias: { $now } (la mejor, { $best })
record_against = Contra { rank.the }: { record_won_lost }
record_by_mode = { $mode ->
    [missions] Misiones: { record_won_lost }
    [hunts] Cacerías: { $wins ->
        [one] { $wins } completa
       *[other] { $wins } completas
    }, { $losses ->
        [one] { $losses } abandonada
       *[other] { $losses } abandonadas
    }
    [one_screen] En una pantalla: { record_won_lost }
   *[network] En red: { record_won_lost }
}
record_head_to_head = Cara a cara con { $name }: { record_won_lost }
record_by = { $measure ->
    [time] por tiempo
    [accuracy] por precisión
   *[shots] por disparos
}
record_game_number = (partida { $number })
record_high_scores = Récords: tus mejores victorias sin ayuda, por variante y rival:
record_no_high_score = Aún no hay victorias sin ayuda.
record_history = Tus partidas, desde la más reciente:
record_no_history = Aún no hay partidas terminadas.
record_ending = { $ending ->
    [won] victoria
    [lost] derrota
    [surrendered] rendición
   *[abandoned] abandono
}
record_shots = { $shots ->
    [one] { $shots } disparo
   *[other] { $shots } disparos
}
record_per_cent = { $figure } %
record_assisted = (con ayuda)

record_contents = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, { $battles ->
    [one] { $battles } partida pendiente
   *[other] { $battles } partidas pendientes
} y { $patterns ->
    [one] { $patterns } formación
   *[other] { $patterns } formaciones
}
record_nothing_new = Ya tienes todas las partidas y formaciones de { $path }.
record_restored = { $is_stored ->
    [yes] { $has_progress ->
        [yes] Se restauraron { record_contents }, con estrellas, cacerías, puzles o rango, desde { $path }
       *[no] Se restauraron { record_contents } desde { $path }
    }
   *[no] { $has_progress ->
        [yes] Se leyeron { record_contents }, con estrellas, cacerías, puzles o rango, de { $path }, pero aún no se pueden guardar.
       *[no] Se leyeron { record_contents } de { $path }, pero aún no se pueden guardar.
    }
}
record_cut_short = Eso no es todo: restaura de nuevo para obtener el resto.
record_players = { $are_new ->
    [yes] Jugadores añadidos: { $names }.
   *[no] Jugadores que coinciden: { $names }.
}
record_known_as = { $there } como { $here }

record_way_to_rank = { $wins ->
    [one] { $wins } victoria más sobre { rank.the }
   *[other] { $wins } victorias más sobre { rank.the }
}
record_highest_rank = El rango más alto
record_how_rank_comes = Tres victorias sobre un rival, u otros más fuertes, te dan su rango. No cuentan las victorias con pistas o pronóstico.
record_rank = Tienes el rango de { rank }.
record_next_rank = { $wins ->
    [one] El siguiente exige { $wins } victoria más sobre { rank.the }.
   *[other] El siguiente exige { $wins } victorias más sobre { rank.the }.
}
record_new_battle = Una batalla con tus últimas reglas
record_measure = { $measure ->
    [time] tiempo
    [accuracy] precisión
   *[shots] disparos
}
record_promoted = Ascenso a { rank }
record_first_win = Primer triunfo sobre { rival }
record_new = Nuevo récord: { $measures }
record_ready_for = Ya puedes retar { rank.to }: «opponent { $rank }».
record_honour = ¡{ $honour }!
record_own_handicap = tu ventaja: { $aids }
record_their_handicap = ventaja de { $name }: { $aids }
