home_title = Battaglia navale
home_motto = Trova la flotta nemica prima che trovi la tua.
home_quick_battle = Battaglia rapida
home_against = vs { rank }
home_size = { $size }
home_custom = Battaglia su misura
home_rematch = Risfida { $name }, { $wins }–{ $losses }
home_player = { $name }, { rank }
home_add_name = Scrivi il tuo nome

home_today = Oggi
home_hunt = Caccia
home_puzzle = Enigma
home_todays_puzzle = Enigma di oggi
home_new_hunt = Nuova
home_new_puzzle = Nuovo
home_begun = In corso
home_hunt_begun = In corso, par { $par }
home_hunt_score = { $over ->
    [0] { $under ->
        [0] Par
       *[other] −{ $under }
    }
   *[other] +{ $over }
}

home_campaign = Campagna
home_campaign_start = Impara a giocare
home_puzzles_new = Solo con la logica
home_friend = Con un amico
home_friend_where = Qui o in rete
home_career = Carriera
home_games_played = { $games ->
    [0] Nessuna partita
    [one] { $games } partita giocata
   *[other] { $games } partite giocate
}
