voyage_title = Voyage
voyage_danger = danger { $danger }
voyage_hull = Coque { $hull }
voyage_stop_of = escale { $stop } sur { $stops }
voyage_explained = { $name } : { $sentence }
voyage_stop_kind = { $kind ->
    [dock] Radoub
    [workshop] Atelier
   *[depot] Dépôt
}
voyage_waters = { $islands ->
    [yes] { $size } avec îles, navires de { $lengths }
   *[no] { $size }, navires de { $lengths }
}
voyage_doctrine = Doctrine : { $sentence }
voyage_hazard = Menace, { $hazard }
voyage_bounty = Prime, { $stores }
voyage_reward = Récompense, { $reward }
voyage_store = { $store ->
    [barrage] Barrage
    [strike] Raid
    [torpedo] Torpille
    [broadside] Bordée
    [sonar] Sonar
   *[count] Comptage
}
voyage_supply = { voyage_store } × { $count }
voyage_count_about = Compte les cases de navire d’une ligne ou d’une colonne.
voyage_repair = Coque +{ $hull }
voyage_repair_about = Rend aussitôt jusqu’à { $hull ->
    [one] { $hull } point
   *[other] { $hull } points
} de coque.

voyage_begun = Le { $flagship } appareille au danger { $danger }.
voyage_repeat = Vous avez déjà navigué sur ces mers : ce voyage ne peut pas être un record.
voyage_resumed = De retour à bord du { $flagship } : danger { $danger }, { $stop }.
voyage_flagship_state = Le { $flagship } a { $hull ->
    [one] { $hull } point
   *[other] { $hull } points
} de coque sur { $most }.
voyage_choose_stop = { $sea }, { $stop }. Choisissez avec "sail N" :
voyage_choose_reward = Choisissez une récompense avec "take N" :
voyage_prompt_stop = Choisissez la prochaine escale.
voyage_prompt_reward = Choisissez une récompense.
voyage_leg = Escale { $stop }, { $sea } :
voyage_leads_to = Mène à { $stops }.
voyage_arrival = { $stop } : { $waters }.
voyage_taken = Vous prenez : { $reward }.
voyage_afloat = À flot : { $ships }.
voyage_hunt_won = { $lost ->
    [0] La flotte est coulée, sans dommage pour la coque.
   *[other] La flotte est coulée, au prix de { $lost ->
        [one] { $lost } point
       *[other] { $lost } points
    } de coque.
}
voyage_attack_result = { voyage_store } : { $result }.
voyage_bounty_won = Votre prime : { $stores }.
voyage_harbour_won = Le port répare jusqu’à { $hull ->
    [one] { $hull } point
   *[other] { $hull } points
} de coque.

voyage_news_free = Ce raté était gratuit.
voyage_news_dearer = Ce raté a coûté 1 de coque en plus.
voyage_news_repaired = La coque regagne jusqu’à { $hull ->
    [one] { $hull } point
   *[other] { $hull } points
}.
voyage_news_bearing = L’anneau du tir en { $cell } abrite un navire { $ways }.
voyage_quarter = { $way ->
    [n] au nord
    [e] à l’est
    [s] au sud
   *[w] à l’ouest
}
voyage_news_range = { $range ->
    [0] { $cell } abrite un navire.
   *[other] La distance depuis { $cell } est de { $range }.
}
voyage_news_way = { $way ->
    [horizontal] Le navire en { $cell } est à l’horizontale.
   *[vertical] Le navire en { $cell } est à la verticale.
}
voyage_news_skipped = { $hit ->
    [yes] L’obus ricoche en { $cell } : touché.
   *[no] L’obus ricoche en { $cell } : à l’eau.
}
voyage_news_granted = Vous avez un nouvel atout : { voyage_store }.
voyage_line_name = { $row ->
    [yes] la ligne { $line }
   *[no] la colonne { $line }
}
voyage_total = { $cells ->
    [0] Il ne reste aucune case de navire dans { voyage_line_name }.
    [one] Il reste { $cells } case de navire dans { voyage_line_name }.
   *[other] Il reste { $cells } cases de navire dans { voyage_line_name }.
}
voyage_sighted = { $count ->
    [0] Aucun navire à proximité.
    [one] { $cells } abrite un navire.
   *[other] { $cells } abritent des navires.
}

voyage_won = Vous battez le dernier officier avec encore { $hull ->
    [one] { $hull } point
   *[other] { $hull } points
} de coque : le voyage est gagné.
voyage_lost = Votre coque a cédé, et le voyage s’achève à l’escale { $stop }.
voyage_given_up = Vous rentrez au port, et le voyage s’achève à l’escale { $stop }.
voyage_visit_hull = { $repaired ->
    [0] { $lost } de coque en moins
   *[other] { $lost } de coque en moins, { $repaired } en plus
}
voyage_account = Vous aviez { $start ->
    [one] { $start } point
   *[other] { $start } points
} de coque au départ. Les ratés en ont coûté { $lost }, et les réparations en ont rendu { $repaired }.
voyage_danger_opened = Danger { $danger } débloqué
voyage_best = Nouveau record
voyage_best_line = Record : { $best }
voyage_result = { $won ->
    [yes] gagné avec { $hull } de coque
   *[no] perdu à l’escale { $stop }
}
voyage_mark_assisted = avec aide
voyage_mark_repeat = mers déjà connues
voyage_record = { $voyages ->
    [0] Neuf chasses, une coque
   *[other] { $wins ->
        [one] { $wins } voyage gagné
       *[other] { $wins } voyages gagnés
    } sur { $voyages }
}
voyage_share = Bataille navale, voyage : { $result }

voyage_assisted = Ce voyage compte désormais comme joué avec aide, et ne peut pas être un record.
voyage_advice_sail = L’escale { $number }, { $stop }, est la plus rentable, compte tenu de la suite.
voyage_advice_take = Le meilleur choix pour votre coque : { $reward }.
voyage_advice_shot = { $price ->
    [0] Tirez en { $cell } : un raté y est gratuit. Probabilité : { $chance }.
   *[other] Tirez en { $cell } : c’est le tir le moins risqué pour la coque. Probabilité : { $chance }.
}
voyage_advice_store = Tout tir serait hasardeux. À jouer : { $aim }. Cases de navire à sa portée : environ { $cells }.
voyage_aim_count = comptage de { voyage_line_name }
voyage_tip = { $tip ->
    [harbour] Gagnez neuf chasses avant que la coque ne cède. Personne ne vous vise : seuls vos ratés l’entament.
    [first_shot] Lisez la doctrine, toujours vraie, et tirez là où elle laisse le plus de place. Toucher ne coûte rien.
    [ring] Le nombre compte les pas jusqu’à la plus proche case de navire intacte. Il y en a donc une sur cet anneau.
    [crossing] Deux anneaux se croisent, et un seul navire expliquerait les deux. Essayez un croisement.
    [wound] Un navire touché se prolonge en ligne ou en colonne : essayez le côté où il a le plus de place.
    [search] Plus aucun anneau. Tirez là où la doctrine laisse le plus de place : un raté y dégage le plus d’eau.
    [reward] Un équipement sert à toutes les chasses suivantes. Une réparation ne sert qu’une fois, mais tout de suite.
    [route] Une menace rend la chasse plus coûteuse, mais offre des atouts en prime. Anticipez : une escale ne mène pas partout.
   *[stores] Les ratés d’un atout ne coûtent rien : jouez-en un quand un tir serait un pari.
}
voyage_review_title = Analyse de l’escale { $stop }
voyage_review_store = Un atout est sans risque pour la coque : { $aim }.
voyage_review_free = Un raté en { $cell } était gratuit. Probabilité : { $chance }.
voyage_review_best = { $cell } offrait { $chance } : difficile de faire plus sûr.
voyage_review_wasted = Aucun navire ne pouvait être en { $cell }. { $best_cell } offrait { $best }.
voyage_review_cheaper = { $cell } offrait { $chance }. { $best_cell } offrait { $best }, et un raté y coûtait moins.
voyage_review_compared = { $cell } offrait { $chance }, et { $best_cell } offrait { $best }.
voyage_review_cost = Cette chasse a coûté { $lost ->
    [one] { $lost } point
   *[other] { $lost } points
} de coque.
voyage_review_flawless = Chaque tir était parmi les plus sûrs.
voyage_review_waste = Par rapport aux tirs les plus sûrs, vous avez risqué { $hull } de coque en trop.

voyage_rule_goal = Un voyage compte neuf chasses sur trois mers. Personne ne vous vise, mais chaque tir à l’eau coûte 1 point de coque, et à zéro le voyage s’achève. Toucher ne coûte rien.
voyage_rule_range = Un tir à l’eau donne sa distance : le nombre de pas, par les lignes et les colonnes, jusqu’à la plus proche case de navire intacte. Il y a un navire sur l’anneau à cette distance, et aucun à l’intérieur.
voyage_rule_stops = Chaque escale montre sa carte, sa flotte, ses récompenses et sa doctrine, que la flotte respecte toujours. Une menace rend l’escale plus dure, mais offre des atouts en prime.
voyage_rule_rewards = Après une victoire, prenez une récompense : une réparation, un équipement durable ou des atouts. Un atout ne sert qu’une fois, et ses ratés ne coûtent rien et ne disent rien.
voyage_rule_commands = Tapez "sail N" ou "take N" pour choisir, une case pour tirer, et "use STORE …" pour jouer un atout. "chart" montre la suite, et "board" où vous en êtes.

voyage_none_on_view = cela concerne un voyage : "voyage" en lance ou en reprend un
voyage_on_view = cela concerne une bataille, et un voyage est en cours : "new" lance une bataille, et conserve le voyage
voyage_sail_first = la prochaine escale reste à choisir : "sail 1" prend la première
voyage_hunt_first = une chasse est en cours : coulez d’abord sa flotte
voyage_take_first = une récompense reste à choisir : "take 1" prend la première
voyage_is_over = ce voyage est terminé : "voyage" en lance un autre
voyage_no_such_stop = { $stops ->
    [1] la seule route est "sail 1"
   *[other] cette escale n’existe pas : choisissez de 1 à { $stops }
}
voyage_no_such_reward = cette récompense n’existe pas : choisissez de 1 à { $rewards }
voyage_no_store = { $store ->
    [count] vous n’avez pas de comptage : les atouts viennent des récompenses et des primes
   *[other] vous n’avez pas de { weapon } : les atouts viennent des récompenses et des primes
}
voyage_not_a_store = { $input } n’est pas un atout : choisissez { $stores }
voyage_nothing_to_count = { voyage_line_name } n’a plus rien à compter : choisissez une rangée encore inexplorée
voyage_uncharted = ce code ne permet de tracer aucun voyage : essayez-en un autre
voyage_elsewhere = ce voyage est ouvert dans une autre instance du jeu : jouez-le là-bas, ou fermez cette instance
voyage_no_such_danger = il n’y a pas de danger { $danger } : choisissez de 1 à { $most }
voyage_danger_locked = le danger { $danger } se débloque en gagnant au danger { $below } : le plus haut disponible est le { $open }
voyage_flagship_locked = le { $flagship } demande { $needs ->
    [one] { $needs } étoile
   *[other] { $needs } étoiles
} de la campagne, et vous en avez { $stars }
voyage_nothing_to_review = { $hunts ->
    [0] aucune chasse de ce voyage n’est encore terminée
   *[other] cette chasse n’est pas terminée : la dernière à analyser est l’escale { $hunts }
}
voyage_mistyped_code = { $input } n’est pas un code de voyage : l’un de ses caractères est faux, comparez-le à celui que vous avez reçu
voyage_not_a_code = { $input } n’est ni un code de voyage, fait de { $length ->
    [one] { $length } lettre ou chiffre
   *[other] { $length } lettres et chiffres
}, ni un navire amiral ({ $flagships })
