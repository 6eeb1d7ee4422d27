career_title = Carrière
career_tab_overview = Aperçu
career_tab_games = Parties
career_tab_high_scores = Records
career_reading = Lecture de vos parties…

career_rank = Votre grade : { $title }. { $way }
career_tile = { $name } : { $figure }. { $line }
career_tile_empty = { $name } : rien pour l’instant. { $invitation }
career_wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
career_of_games = { $games ->
    [one] en { $games } partie
   *[other] en { $games } parties
}
career_battles_played = { $streak ->
    [0] { career_of_games }
    [1] { career_of_games }
   *[other] { career_of_games }, { $streak } de suite
}
career_of_voyages = { $voyages ->
    [one] en { $voyages } voyage
   *[other] en { $voyages } voyages
}
career_battles = Batailles
career_start_battle = Livrer bataille
career_missions = Missions
career_stars = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
career_missions_won = { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
} sur { $missions }
career_start_mission = Lancer la campagne
career_hunts = Chasses
career_hunts_done = { $hunts ->
    [one] { $hunts } terminée
   *[other] { $hunts } terminées
}
career_start_hunt = Chasse du jour
career_one_screen = Même écran
career_start_one_screen = Jouer à deux ici
career_network = Réseau
career_start_network = Inviter un ami
career_puzzles = Énigmes
career_solved = { $solved ->
    [one] { $solved } résolue
   *[other] { $solved } résolues
}
career_start_puzzle = Tenter une énigme
career_voyages = Voyages

career_people = Face-à-face
career_person = Contre { $name } : { wins_and_losses }
career_by_opponent = Bilan par officier
career_score = { $wins }–{ $losses }
career_accuracy = Contre eux, { $percent } % de vos tirs ont touché.
career_chart_shots = Tirs pour gagner
career_chart_shots_about = Par ordre chronologique ({ $rules }).
career_chart_skill = Adresse
career_chart_skill_about = Votre visée, notée sur 100, par ordre chronologique.

career_grading = Analyse de vos dernières parties…
career_coach = Le coach
career_coach_waits = Terminez une bataille, une mission ou une chasse, et le coach pointera votre pire habitude. L’exercice, lui, est déjà ouvert : cinq positions où trouver le meilleur tir.
career_habit = Votre pire habitude
career_drill = Faire un exercice
career_hiding = Où vous placez vos navires
career_hiding_learnt = Ce que l’Amirale a appris en { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}, sur une grille de { $size }.
career_hiding_unused = { career_source } Le réglage Mémoire est désactivé : l’Amirale ne s’en sert pas.
career_hiding_even = Un gris uniforme ne trahit rien.
career_hiding_uneven = Vous utilisez les cases claires plus que le hasard ne le ferait.
career_search = Où vous cherchez
career_search_about = Vous visez d’abord les cases claires, puis les sombres. Une Amirale qui apprend se cache dans l’ombre.
career_source = D’après { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}, sur une grille de { $size }.

career_no_games = Chaque bataille, mission ou chasse terminée figure ici, à un clic de son analyse.
career_import = Importer
career_clear = Vider l’historique
career_clear_title = Vider l’historique ?
career_clear_detail = Toutes les parties terminées seront oubliées, avec vos statistiques, vos records et ce que l’Amirale a appris. Vous gardez étoiles, chasses et grade. C’est irréversible.
career_clear_yes = Tout oublier
career_game_count = { $games ->
    [0] Aucune partie terminée.
    [one] { $games } partie. Cliquez dessus pour l’analyser.
   *[other] { $games } parties. Choisissez-en une pour l’analyser.
}
career_row_number = n°{ $number }
career_row_ending = { $ending ->
    [won] Gagnée
    [lost] Perdue
    [surrendered] Capitulation
   *[abandoned] Abandon
}
career_row_rival = vs { $name }
career_row_hunt = Chasse du jour
career_row_shots = { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
}
career_row_accuracy = { $percent } % au but
career_row_assisted = { $game }, avec aide
career_row = Analyser la partie { $columns }

career_best_none = Battez l’ordinateur sans indice ni probabilités, et vos meilleures victoires figureront ici.
career_best_about = Vos meilleures victoires, par variante et par adversaire. Une partie avec indice ou probabilités ne compte pas ici.
career_best_heading = { $rules }, contre { rank.the }
career_best = { $measure ->
    [time] Rapidité
    [accuracy] Précision
   *[shots] Moins de tirs
}

career_figure_solved = Résolues
career_figure_unaided = Sans indice
career_figure_streak = Jours de suite
career_figure_sailed = Tentés
career_figure_won = Gagnés

career_tab_voyages = Voyages
career_no_voyages = Votre meilleur voyage, par navire amiral et par danger, figurera ici.
career_start_voyage = Partir
career_resume_voyage = Reprendre
career_best_voyages = Meilleurs voyages
career_latest_voyages = Derniers voyages
career_voyage_best = { $won ->
    [yes] Gagné
   *[no] Escale { $stop }
}
