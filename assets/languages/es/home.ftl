home_title = Batalla naval
home_motto = Encuentra su flota antes de que encuentren la tuya.
home_quick_battle = Batalla rápida
home_against = vs. { rank }
home_size = { $size }
home_custom = Batalla a medida
home_rematch = Revancha: { $name }, { $wins }–{ $losses }
home_player = { $name }, { rank }
home_add_name = Pon tu nombre

home_today = Hoy
home_hunt = Caza
home_puzzle = Puzle
home_todays_puzzle = Puzle de hoy
home_new_hunt = Nueva
home_new_puzzle = Nuevo
home_begun = En curso
home_hunt_begun = En curso, par { $par }
home_hunt_score = { $over ->
    [0] { $under ->
        [0] Par
       *[other] −{ $under }
    }
   *[other] +{ $over }
}

home_campaign = Campaña
home_campaign_start = Aprende a jugar
home_puzzles_new = Pura lógica
home_friend = Con amigos
home_friend_where = Aquí o en red
home_career = Carrera
home_games_played = { $games ->
    [0] Aún sin partidas
    [one] { $games } partida
   *[other] { $games } partidas
}
