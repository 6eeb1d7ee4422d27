home_title = Bataille navale
home_motto = Trouvez leur flotte avant qu’ils ne trouvent la vôtre.
home_quick_battle = Partie rapide
home_against = vs { rank.officer }
home_size = { $size }
home_custom = Partie sur mesure
home_rematch = Revanche : { $name }, { $wins }–{ $losses }
home_player = { $name }, { rank }
home_add_name = Ajoutez votre nom

home_today = Aujourd’hui
home_hunt = Chasse
home_puzzle = Énigme
home_todays_puzzle = Énigme du jour
home_new_hunt = À faire
home_new_puzzle = À faire
home_begun = En cours
home_hunt_begun = En cours (par { $par })
home_hunt_score = { $over ->
    [0] { $under ->
        [0] Par
       *[other] −{ $under }
    }
   *[other] +{ $over }
}

home_campaign = Campagne
home_campaign_start = Apprendre à jouer
home_puzzles_new = Par pure logique
home_friend = Entre amis
home_friend_where = Ici ou en réseau
home_career = Carrière
home_games_played = { $games ->
    [0] Aucune partie
    [one] { $games } partie jouée
   *[other] { $games } parties jouées
}
