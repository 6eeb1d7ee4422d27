home_title = Schiffe versenken
home_motto = Finde die Feindflotte, bevor sie dich findet.
home_quick_battle = Schnelles Gefecht
home_against = vs. { rank.officer }
home_size = { $size }
home_custom = Eigenes Gefecht
home_rematch = Revanche: { $name }, { $wins }:{ $losses }
home_player = { $name }, { rank }
home_add_name = Dein Name

home_today = Heute
home_hunt = Jagd
home_puzzle = Rätsel
home_todays_puzzle = Tagesrätsel
home_new_hunt = Neu
home_new_puzzle = Neu
home_begun = Läuft
home_hunt_begun = Läuft, Par { $par }
home_hunt_score = { $over ->
    [0] { $under ->
        [0] Par
       *[other] −{ $under }
    }
   *[other] +{ $over }
}

home_campaign = Kampagne
home_campaign_start = Lerne das Spiel
home_puzzles_new = Allein mit Logik
home_friend = Zu zweit
home_friend_where = Hier oder im Netz
home_career = Karriere
home_games_played = { $games ->
    [0] Noch keine Partie
    [one] { $games } Partie gespielt
   *[other] { $games } Partien gespielt
}
