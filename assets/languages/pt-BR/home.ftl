home_title = Batalha Naval
home_motto = Ache a frota inimiga antes que achem a sua.
home_quick_battle = Batalha rápida
home_against = vs. { rank }
home_size = { $size }
home_custom = Personalizar
home_rematch = Revanche: { $name }, { $wins }–{ $losses }
home_player = { $name }, { rank }
home_add_name = Diga seu nome

home_today = Hoje
home_hunt = Caçada
home_puzzle = Enigma
home_todays_puzzle = Enigma de hoje
home_new_hunt = Nova
home_new_puzzle = Novo
home_begun = Ativa
home_hunt_begun = Em curso, par { $par }
home_hunt_score = { $over ->
    [0] { $under ->
        [0] Par
       *[other] −{ $under }
    }
   *[other] +{ $over }
}

home_campaign = Campanha
home_campaign_start = Aprenda a jogar
home_puzzles_new = Só pela lógica
home_friend = Com amigos
home_friend_where = Aqui ou em rede
home_career = Carreira
home_games_played = { $games ->
    [0] Nenhuma partida
    [one] { $games } partida
   *[other] { $games } partidas
}
