sailing_hull = Coque { $hull } sur { $most }
sailing_flagship = Navire amiral
sailing_surrender = Le voyage s’arrête ici, et compte comme perdu.

sailing_sea = { $cleared ->
    [yes] Mer { $number } · franchie
   *[no] Mer { $number }
}
sailing_sea_before = Mer précédente
sailing_sea_after = Mer suivante
sailing_harbour_label = Port
sailing_here = Vous êtes ici
sailing_harbour = Port : navire amiral, danger et code
sailing_place = Escale { $number }, { $name }
sailing_legend = { $kind ->
    [dock] Grosse réparation
    [workshop] Équipements
   *[depot] Plus d’atouts
}
sailing_legend_hazard = Menace

sailing_tab = { $number } { $name }
sailing_sail = Faire route
sailing_next_stop = Choisir l’escale
sailing_doctrine = Doctrine
sailing_bounty = Prime : { $stores }
sailing_rewards = À gagner, au choix
sailing_last_stop = Une victoire ici, et le voyage est gagné.

sailing_code = Code
sailing_copy_code = Copier
sailing_code_about = Avec ce code, un ami navigue sur les mêmes mers.
sailing_friends_code = Code d’un ami
sailing_use_code = OK

sailing_hunt_won = Chasse gagnée
sailing_choose_reward = Une récompense au choix
sailing_take = Prendre { $number } : { $reward }
sailing_kind_repair = Immédiat
sailing_kind_refit = Équipement
sailing_kind_stores = Atouts
sailing_repair = { $gain ->
    [0] Votre coque est déjà intacte.
   *[other] Votre coque passe aussitôt de { $from } à { $to }.
}

sailing_price = { $even ->
    [yes] Le prochain raté coûte { $most }
   *[no] Le prochain raté coûte { $least } à { $most }
}
sailing_officers_doctrine = Doctrine { rank.of }
sailing_hazard_ended = { $hazard } : menace levée.
sailing_enemy_fleet = Flotte ennemie
sailing_kit = Atouts et équipements
sailing_times_left = { $left ->
    [0] Épuisé pour cette chasse.
    [one] Peut encore servir une fois dans cette chasse.
   *[other] Peut encore servir { $left } fois dans cette chasse.
}
sailing_free = { $short ->
    [yes] 0
   *[no] gratuit
}
sailing_gained = { $short ->
    [yes] +{ $hull }
   *[no] +{ $hull } coque
}
sailing_paid = { $short ->
    [yes] −{ $hull }
   *[no] −{ $hull } coque
}
sailing_legend_range = Distance de la plus proche case de navire intacte
sailing_legend_water = Plus près : que de l’eau
sailing_legend_crossing = Deux anneaux se croisent

sailing_grading = Analyse des tirs…
sailing_move = Coup { $number } sur { $moves }
sailing_move_before = Coup précédent
sailing_move_after = Coup suivant
sailing_ended = { $won ->
    [yes] Voyage gagné
   *[no] Voyage terminé
}
sailing_account = Bilan de la coque. Choisissez une escale à analyser
sailing_next_danger = Danger { $danger }
