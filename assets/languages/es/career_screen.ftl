career_title = Carrera
career_tab_overview = Resumen
career_tab_games = Partidas
career_tab_high_scores = Récords
career_reading = Leyendo tus partidas…

career_rank = Tu rango: { $title }. { $way }
career_tile = { $name }: { $figure }. { $line }
career_tile_empty = { $name }: nada aún. { $invitation }
career_wins = { $wins ->
    [one] { $wins } triunfo
   *[other] { $wins } triunfos
}
career_of_games = { $games ->
    [one] en { $games } partida
   *[other] en { $games } partidas
}
career_battles_played = { $streak ->
    [0] { career_of_games }
    [1] { career_of_games }
   *[other] { career_of_games }, racha de { $streak }
}
career_of_voyages = { $voyages ->
    [one] en { $voyages } travesía
   *[other] en { $voyages } travesías
}
career_battles = Batallas
career_start_battle = Jugar una batalla
career_missions = Misiones
career_stars = { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
career_missions_won = { $won } de { $missions } ganadas
career_start_mission = Empezar la campaña
career_hunts = Cacerías
career_hunts_done = { $hunts ->
    [one] { $hunts } completa
   *[other] { $hunts } completas
}
career_start_hunt = Jugar la de hoy
career_one_screen = Una pantalla
career_start_one_screen = Jugar aquí con alguien
career_network = En red
career_start_network = Invitar amigos
career_puzzles = Puzles
career_solved = { $solved ->
    [one] { $solved } resuelto
   *[other] { $solved } resueltos
}
career_start_puzzle = Resolver un puzle
career_voyages = Travesías

career_people = Cara a cara
career_person = Contra { $name }: { record_won_lost }
career_by_opponent = Balance por oficial
career_score = { $wins }–{ $losses }
career_accuracy = Acertaste el { $percent } % de tus disparos contra ellos.
career_chart_shots = Tiros para ganar
career_chart_shots_about = Por orden de fecha. Reglas: { $rules }.
career_chart_skill = Destreza
career_chart_skill_about = Lo bien que apuntaste, sobre 100, por orden de fecha.

career_grading = Evaluando tus últimas partidas…
career_coach = El entrenador
career_coach_waits = Termina una batalla, misión o cacería, y el entrenador te dirá tu peor hábito. Un ejercicio no requiere partidas: son cinco posiciones donde hallar el mejor disparo.
career_habit = Tu peor hábito
career_drill = Iniciar ejercicio
career_hiding = Dónde pones tus barcos
career_hiding_learnt = Lo que la Almirante aprendió de { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, en un tablero de { $size }.
career_hiding_unused = { career_source } El aprendizaje está desactivado, así que la Almirante no lo usa.
career_hiding_even = Un gris uniforme no delata nada.
career_hiding_uneven = Usas las casillas claras más de lo que haría el azar.
career_search = Dónde buscas
career_search_about = Buscas pronto en las casillas claras y tarde en las oscuras. Si la Almirante aprende, se esconde en lo oscuro.
career_source = Según { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, en un tablero de { $size }.

career_no_games = Cada batalla, misión y cacería que termines aparecerá aquí, a un toque de su análisis.
career_import = Importar
career_clear = Borrar historial
career_clear_title = ¿Borrar el historial?
career_clear_detail = Se borran todas las partidas terminadas, con tus cifras, tus récords y lo que aprendió la Almirante. Conservas estrellas, cacerías y rango. No se puede deshacer.
career_clear_yes = Borrarlas todas
career_game_count = { $games ->
    [0] Aún no hay partidas terminadas.
    [one] { $games } partida. Haz clic para analizarla.
   *[other] { $games } partidas. Haz clic en una para analizarla.
}
career_row_number = #{ $number }
career_row_ending = { $ending ->
    [won] Victoria
    [lost] Derrota
    [surrendered] Rendición
   *[abandoned] Abandono
}
career_row_rival = vs. { $name }
career_row_hunt = Cacería diaria
career_row_shots = { $shots ->
    [one] { $shots } tiro
   *[other] { $shots } tiros
}
career_row_accuracy = { $percent } % acierto
career_row_assisted = { $game }, con ayuda
career_row = Analizar partida { $columns }

career_best_none = Vence a la máquina sin pistas ni pronóstico, y tus mejores victorias aparecerán aquí.
career_best_about = Tus mejores victorias en cada variante y contra cada rival. No cuentan las partidas con pistas o pronóstico.
career_best_heading = { $rules }, contra { rank.the }
career_best = { $measure ->
    [time] Más rápida
    [accuracy] Más precisa
   *[shots] Menos disparos
}

career_figure_solved = Resueltos
career_figure_unaided = Sin pistas
career_figure_streak = Días seguidos
career_figure_sailed = Jugadas
career_figure_won = Ganadas

career_tab_voyages = Travesías
career_no_voyages = Aquí aparecerá tu mejor travesía con cada buque insignia y en cada nivel de peligro.
career_start_voyage = Zarpar
career_resume_voyage = Seguir
career_best_voyages = Mejores travesías
career_latest_voyages = Últimas travesías
career_voyage_best = { $won ->
    [yes] Ganada
   *[no] Escala { $stop }
}
