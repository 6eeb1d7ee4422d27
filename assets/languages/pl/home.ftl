home_title = Statki
home_motto = Znajdź flotę wroga, nim on znajdzie twoją.
home_quick_battle = Szybka bitwa
home_against = vs { rank }
home_size = { $size }
home_custom = Własna bitwa
home_rematch = Rewanż: { $name }, { $wins }:{ $losses }
home_player = { $name }, { rank }
home_add_name = Podaj imię

home_today = Dziś
home_hunt = Obława
home_puzzle = Zagadka
home_todays_puzzle = Zagadka dnia
home_new_hunt = Nowa
home_new_puzzle = Nowa
home_begun = Trwa
home_hunt_begun = Trwa, norma { $par }
home_hunt_score = { $over ->
    [0] { $under ->
        [0] Norma
       *[other] −{ $under }
    }
   *[other] +{ $over }
}

home_campaign = Kampania
home_campaign_start = Naucz się grać
home_puzzles_new = Czysta logika
home_friend = We dwoje
home_friend_where = Tu lub przez sieć
home_career = Kariera
home_games_played = { $games ->
    [0] Jeszcze bez gier
   *[other] { n_games } na koncie
}
