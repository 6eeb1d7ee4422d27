games_heading = Vos parties
games_all = { $count ->
    [one] { $count } partie
   *[other] Les { $count } parties
}
games_none = Vous n’avez aucune partie en cours. Celle que vous quittez pour une autre attend ici.

games_against = vs { $name }
games_lobby = { $host ->
    [yes] Votre invitation
   *[no] Invitation
}
games_network = Partie en réseau
games_one_screen = Sur cet écran
games_turn = tour { $number }
games_in_play = en jeu
games_resume = Reprendre la partie { $number }, { $title }
games_discard = Supprimer la partie { $number }, { $title }

games_turn_of = À { $name }
games_deploy = Déployer
games_your_turn = À vous
games_their_turn = À l’adversaire
games_away = Hors ligne
games_admit = Veut jouer
games_rematch = Revanche ?
games_result = { $won ->
    [yes] Victoire
   *[no] Défaite
}
games_over = Finie
games_arrival = En attente
games_not_connected = Sans connexion

games_discard_title = Supprimer cette partie ?
games_discard_yes = Supprimer
games_cost_deployment = La bataille n’a pas commencé : personne ne gagne ni ne perd.
games_cost_voyage = { $sailed ->
    [yes] Le voyage compte comme perdu à cette escale.
   *[no] Le voyage n’a pas quitté le port : rien n’est perdu.
}
games_cost_puzzle = Vos marques seront perdues. Si vous la recommencez, son temps et ses indices compteront toujours.
games_cost_battle = Elle reste dans votre historique comme abandon : ni gagnée ni perdue.
games_cost_hunt = C’est l’essai qui compte pour ce jour, et renoncer met fin à votre série.
games_cost_network = { $fighting ->
    [yes] C’est une capitulation, et l’adversaire l’apprendra.
   *[no] Vous quittez la partie pour de bon, et l’adversaire l’apprendra.
}

games_nothing_to_pause = Il n’y a aucune partie à mettre de côté.
games_discarded = La partie est supprimée.
games_given_up = Vous renoncez à la chasse. Un autre essai pour ce jour sera un entraînement.
games_muted = { $muted ->
    [yes] Le tchat de l’adversaire est masqué dans cette partie. "mute off" le réaffiche.
   *[no] Le tchat de l’adversaire est de nouveau affiché.
}

games_no_such_game = { $games ->
    [0] il n’y a pas de partie en cours { $number } : vous n’en avez aucune
   *[other] il n’y a pas de partie en cours { $number } : "games" liste les vôtres, jusqu’au numéro { $games }
}
games_elsewhere = cette partie est ouverte dans une autre instance du jeu, ou s’y est terminée
games_which_friend = plusieurs parties en réseau attendent : choisissez la bonne avec "resume"
