mode_you = Vous

mode_waiting = En attente
mode_fleet_ready = Flotte prête
mode_deploy = Placez votre flotte
mode_your_turn = À vous
mode_rival_turn = { $name } joue
mode_victory = Victoire
mode_defeat = Défaite

mode_remark = « { $words } »
mode_fires_first = { $who ->
    [you] Vous tirez en premier.
   *[other] { $name } tire en premier.
}
mode_surrender = La bataille s’arrête, et compte comme une défaite.
mode_ended = { $won ->
    [yes] Victoire
   *[no] Défaite
}
mode_hunt_ended = { $won ->
    [yes] Flotte coulée
   *[no] Abandon
}
mode_ended_against = { $won ->
    [yes] sur { rival }
   *[no] contre { rival }
}

mode_assisted = Avec aide : pas de record.
mode_next_opponent = Défier { rank.the }

mode_shared_deploys = { $name } déploie
mode_shared_turn = { $name } joue
mode_shared_wins = { $name } gagne
mode_shared_look_away = Ne regardez pas, { $name }.
mode_shared_extra_shot = Votre avantage vous donne un tir de plus.
mode_shared_begin = Flotte prête
mode_shared_surrender = C’est à { $name } de jouer : { $other } gagnerait donc.
mode_shared_result = { $name } gagne

mode_network_begin = Flotte prête
mode_network_reconnecting = Reconnexion
mode_network_no_hints = Sans indices
mode_network_unread = Tchat ({ $lines })
mode_network_offered = Vous avez proposé une revanche à { $name }.
mode_network_offers = { $name } propose une revanche.
mode_network_closed = La partie avec { $name } est close.
mode_network_away = { $name } est hors ligne.
mode_network_away_on_your_turn = À vous de jouer. { $name } est hors ligne, et répondra à son retour.
mode_network_away_with_your_move = Votre coup est joué. { $name } est hors ligne, et répondra à son retour.
mode_network_away_on_their_turn = { $name } est hors ligne. La partie est conservée, et vous pouvez en jouer une autre.
mode_network_deploying = { $name } place encore sa flotte.
mode_network_aiming = { $name } vise.

mode_mission_again = Réessayer
mode_mission_surrender = La mission est perdue. Vous pouvez la retenter aussitôt.

mode_hunt_shots = { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
} (par { $par })
mode_hunt_note = { $counts ->
    [no] Cet essai est un entraînement.
   *[yes] { $assisted ->
        [yes] Cet essai compte, avec aide.
       *[no] Cet essai compte. Avec indice ou probas, il sera noté « avec aide ».
    }
}
mode_hunt_surrender = { $counts ->
    [yes] C’est l’essai qui compte pour ce jour, et renoncer met fin à votre série.
   *[no] La chasse s’arrête, et la flotte est révélée.
}

mode_practice_headline = Essai : { $headline }
mode_practice_note = L’entraînement ne compte pas.
mode_practice_surrender = L’entraînement s’arrête, et la flotte est révélée.
mode_practice_result = L’entraînement ne compte pas
