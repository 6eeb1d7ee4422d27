objective_mission = Mission { $number }, { $title }
objective_untitled_mission = Mission { $number }
objective_hunt = { $counts ->
    [yes] Chasse du { $date }
   *[no] Chasse du { $date }, entraînement
}
objective_target = { $ship ->
    [all] toute la flotte ennemie
   *[other] { ship.the } de l’ennemi
}
objective_within = Coulez { objective_target } en { turn_count } au plus.
objective_outlast = Survivez à { $turn ->
    [salvo] { $turns ->
        [one] { $turns } salve ennemie
       *[other] { $turns } salves ennemies
    }
    [turn] { $turns ->
        [one] { $turns } tour ennemi
       *[other] { $turns } tours ennemis
    }
   *[shot] { $turns ->
        [one] { $turns } tir ennemi
       *[other] { $turns } tirs ennemis
    }
}, ou coulez { objective_target }.
objective_escort = Coulez { objective_target }, et gardez votre { $own ->
    [aircraft_carrier] porte-avions
    [battleship] cuirassé
    [cruiser] croiseur
    [destroyer] torpilleur
    [submarine] sous-marin
   *[patrol_boat] vedette
} à flot.
objective_fewest_shots = Coulez { objective_target } en un minimum de tirs.
objective_flagship = Coulez le navire amiral ennemi, { ship.the }.
objective_first = { $ship ->
    [all] Coulez { objective_target } avant de perdre la vôtre.
   *[other] Coulez { objective_target } avant de perdre votre flotte.
}
objective_no_return_fire = L’ennemi ne riposte pas.
objective_blind = Un tir à l’eau dit seulement que sa case est vide.
objective_enemy_opens = L’ennemi tire en premier.
objective_one_weapon = { weapon.title } coûte { $price } de charge. Vous partez avec { $charge }, et chaque tir simple à l’eau en rapporte 1.
objective_enemy_armed = L’ennemi aussi a des armes.
objective_all_weapons = Chaque navire porte une arme. Vous partez avec { $own } de charge, et l’ennemi avec { $enemy }.
objective_doctrine = Doctrine ennemie : { $sentence }
objective_enemy_fleet = L’ennemi cache { $enemy }.
objective_same_fleets = Chaque camp cache { $ships }.
objective_fleets = Vous avez { $own }. L’ennemi a { $enemy }.
objective_turns_left = Encore { turn_count }
objective_turns_to_outlast = { turn_count } à tenir
objective_goal_win = gagner la mission
objective_goal_turns = gagner en { turn_count } au plus
objective_goal_afloat = garder { $ships ->
    [one] { $ships } navire
   *[other] { $ships } navires
} à flot
objective_goal_keep = garder votre { ship } à flot
objective_goal_hits = toucher { $hits } fois avec { weapon.the }
objective_goal_skill = { $skill } d’adresse ou plus, sans indice
objective_assisted = avec aide
objective_no_rival = Sans riposte
objective_rival = vs { rank.officer }
objective_stars_in_all = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur { $all }
objective_campaign = La campagne : { $stars }. "mission N" lance une mission.
objective_chapter = { $chapter } :
objective_standing = { $stars ->
    [0] { $locked ->
        [yes] verrouillée
       *[no] ouverte
    }
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
objective_briefing = Briefing de la mission { $number }, { $title }.
objective_goals = Une étoile par objectif : { $goals }.
objective_lost = La mission { $number } est perdue.
objective_try_again = "rematch" la relance, contre une nouvelle flotte.
objective_goal_with_figure = { $goal } ({ $figure })
objective_next = À suivre, { $title } : "mission { $number }".
objective_won = La mission { $number } est gagnée, avec { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}.

objective_campaign_won = La campagne est gagnée !
objective_see_ending = Voir l’épilogue
objective_admiral_says = L’Amirale : « { $words } »
objective_farewell = Quarante ans de mer, et personne n’avait forcé mon blocus. Vous l’avez fait par la réflexion. Ces eaux n’ont plus rien à vous apprendre : prenez un navire amiral, et voguez au-delà de la carte.
objective_voyage_offer = Votre prochain défi est le voyage : neuf chasses sur trois mers nouvelles, où chaque tir à l’eau entame la coque.
objective_voyage_command = "voyage" lève l’ancre.
