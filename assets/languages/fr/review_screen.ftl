replay_title = Analyse
replay_export = Exporter
replay_about_mode = { $game } : { $ending }.
replay_about_people = { $game } : { $ending }. { $first } contre { $second }. { $rules }.
replay_about_rival = { $game } : { $ending }, vs { $name }. { $rules }.
replay_tab_summary = Bilan
replay_tab_moves = Coups

replay_play = Lecture
replay_pause = Pause
replay_previous_shot = Tir précédent
replay_next_shot = Tir suivant
replay_previous_mistake = Erreur précédente
replay_next_mistake = Erreur suivante
replay_slider = Tir

replay_move = { $outcome ->
    [hit] { $aim } touché
    [sunk] { $aim } coulé
   *[none] { $aim }
}
replay_move_tip = Tour { $number } : { replay_move }, { $verdict }
replay_move_ungraded = Tour { $number } : { replay_move }, pas encore noté

replay_exact_odds = probas exactes
replay_estimated_odds = probas estimées
replay_end = Fin : { $ending }
replay_end_about = Les deux flottes sont révélées. Reculez avec le curseur ou les flèches pour voir la note de chaque tir.
replay_being_graded = { $who ->
    [you] Analyse de votre tir…
    [enemy] Analyse du tir ennemi…
   *[named] Analyse du tir joué par { $name }…
}
replay_outcome = { $outcome ->
    [hit] { $cell }, touché
    [sunk] { $cell }, coulé
   *[miss] { $cell }, à l’eau
}
replay_shot = { $who ->
    [you] Votre tir { $number }
    [enemy] Tir ennemi { $number }
   *[named] { $name }, tir { $number }
} : { replay_outcome }
replay_volley = { $who ->
    [you] Votre salve
    [enemy] Salve ennemie
   *[named] Salve tirée par { $name }
}, tirs { $first } à { $last }
replay_volley_shot = { replay_outcome } : { $grade } ({ $percent } %)
replay_attack = { $who ->
    [you] Votre { weapon }
    [enemy] { weapon_title } de l’ennemi
   *[named] { $name }, { weapon }
} : { $result }
replay_shot_legend = En doré, les cases les plus probables, en pour cent. Cercle : le tir joué. Losange : un meilleur choix.
replay_attack_legend = Les cercles montrent sa portée, et les losanges une meilleure visée.
replay_retry = Rejouer d’ici
replay_retry_tip = Reprendre juste avant ce tir, contre une nouvelle flotte compatible avec vos tirs. Cela ne compte pas.
replay_same_fleet = Même flotte
replay_same_fleet_tip = De même, contre la vraie flotte de cette partie.

replay_progress = Analyse de la partie : { $percent } %
replay_lesson = { $times ->
    [1] { $who ->
        [named] { $name } : pire erreur
       *[you] Votre pire erreur
    }
   *[other] { $who ->
        [named] { $name } : pire habitude
       *[you] Votre pire habitude
    }
}
replay_show_me = Montrer
replay_show_me_tip = Aller au prochain tir de ce genre.
replay_skill = Adresse
replay_luck = Chance
replay_scores_about = L’adresse vaut 100 si chaque tir est le choix du coach. La chance est l’écart aux impacts prévus.
replay_costliest = { $who ->
    [named] { $name } : pires tirs
   *[you] Vos pires tirs
}
replay_no_mistake = Aucun : pas de vraie erreur.
replay_costly_shot = Tir { $number } : { $chance } %, au mieux { $best } %
replay_poor_aim = Mal visé : { $aim }
replay_wasted_charge = Charge perdue : { $charge }
replay_race_heading = La course : les impacts, tour après tour
replay_race = La course
replay_finds = { $who ->
    [named] { $name } : du premier impact au naufrage
   *[you] Vos navires, du premier impact au naufrage
}
replay_undecided = La partie a été abandonnée avant tout tournant décisif.
