state_game_one_sided = { $rules }, sans riposte
state_game_of_two = { $rules }, { $one } contre { $two }
state_game = { $rules }, contre { rival }
state_sealed = Votre flotte est scellée, et l’ennemi déploie encore la sienne.
state_abandoned = La bataille a été abandonnée.
state_unanswered = Votre coup attend sa réponse.
state_turn = { $who ->
    [you] À vous de jouer, avec { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }.
    [enemy] À l’ennemi de jouer.
   *[named] À { $name } de jouer, avec { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }.
}
state_won = { $who ->
    [you] La bataille est gagnée.
    [enemy] La bataille est perdue.
   *[named] La bataille est gagnée par { $name }.
}
state_turns_left = Il vous reste { turn_count }.
state_turns_to_outlast = Vous devez tenir encore { turn_count }.
state_turn_to_deploy = À { $name } de déployer sa flotte.
state_ready = Votre flotte est prête au combat.
state_to_place = Placez { $ships }.
state_afloat_of_two = Navires à flot : { $first } pour { $one }, et { $second } pour { $two }.
state_enemy_afloat = L’ennemi a { $enemy ->
    [one] { $enemy } navire
   *[other] { $enemy } navires
} à flot.
state_afloat = Vous avez { $own ->
    [one] { $own } navire
   *[other] { $own } navires
} à flot, et l’ennemi { $enemy }.
state_of_board = { $game }. { $state }
state_legend = { $sonar ->
    [yes] # navire  X touché  * coulé  o à l’eau  - vide  ^ terre  ? contact
   *[no] # navire  X touché  * coulé  o à l’eau  - vide  ^ terre
}
state_legend_ranges = { $far ->
    [yes] 1 à 9 distance d’un raté  + plus loin  ? sur un anneau
   *[no] 1 navire en vue  ? sur un anneau
}
state_legend_names = Impacts : { $ships }
state_legend_name = { $initial } { ship }
state_handicap = Avantage : { $name } a { $aids }.
