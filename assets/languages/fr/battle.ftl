battle_afloat = { $afloat } sur { $ships } à flot
battle_sunk_so_far = { $sunk ->
    [one] { $sunk } coulé
   *[other] { $sunk } coulés
} sur { $ships }
battle_hunted_fleet = Ennemi
battle_readiness = { $ready ->
    [yes] Flotte prête
   *[no] En préparation
}
battle_wrong_grid = { $who ->
    [named] Ce sont vos eaux, { $name }. Tirez sur l’autre grille.
   *[you] Ce sont vos navires. Tirez sur l’autre grille.
}
battle_face = { rank.title } { $mood ->
    [pleased] se réjouit
    [dismayed] accuse le coup
   *[calm] reste calme
}
battle_says = { $name } : { $words }
battle_afloat_tight = { $afloat }/{ $ships }
battle_curtain_title = { $name }, placez votre flotte
battle_curtain_advice = { $name }, ne regardez pas. Pendant la bataille, les flottes sont cachées : vous pourrez regarder ensemble.

battle_goal_so_far = { $goal } (actuel : { $figure })
battle_to_par = { $over ->
    [0] { $left ->
        [one] { $left } tir avant le par
       *[other] { $left } tirs avant le par
    }
   *[other] { $over } au-dessus du par
}

battle_layout_seen = { $name } a vu ce placement. Déplacez vos navires, ou appuyez sur Hasard.
battle_last_layout = Voici votre dernier placement. Gardez-le, ou appuyez sur Hasard.
battle_keys_holding = Flèches pour déplacer, R pour pivoter, Entrée pour poser, Échap pour annuler.
battle_keys_ready = Entrée saisit un navire. Tab mène aux boutons.
battle_keys_placing = Flèches pour bouger. Entrée prend le navire suivant, ou celui sous le curseur.
battle_touch_holding = Posez-le sur la grille, ou appuyez d’abord sur Pivoter.
battle_touch_placing = Glissez un navire pour le déplacer, touchez-le pour le tourner.
battle_mouse_holding = Clic droit, molette ou R pour pivoter. Échap le repose.
battle_mouse_ready_for_friend = Déplacez un navire, ou appuyez sur Flotte prête.
battle_mouse_ready = Lancez la bataille, ou déplacez un navire. Clic droit pour pivoter.
battle_mouse_bare = Glissez les navires du quai à la grille, ou choisissez Départ rapide.
battle_mouse_placing = Clic droit ou molette sur un navire pour le faire pivoter.

battle_mouse_fire = { $who ->
    [named] Cliquez sur une case chez { $name }, ou tapez-la (b4).
   *[enemy] Cliquez sur une case ennemie, ou tapez-la (b4).
}
battle_touch_fire = { $who ->
    [named] Choisissez une case chez { $name }.
   *[enemy] Choisissez une case ennemie.
}
battle_keys_fire = Visez avec les flèches, tirez avec Entrée.
battle_press_again = Appuyez encore pour tirer, ou visez ailleurs.
battle_fire_again = Tirez encore.
battle_meter_full = Jauge pleine : utilisez une arme, ou la charge se perd.
battle_volley_on_its_way = Votre salve est partie.
battle_volley_marked = Tout est marqué. Tirez, ou choisissez une marque pour l’ôter.
battle_mark_volley = { $who ->
    [named] Marquez des cases chez { $name } : encore { $left ->
        [one] { $left } tir
       *[other] { $left } tirs
    } sur { $volley }.
   *[enemy] Marquez des cases ennemies : encore { $left ->
        [one] { $left } tir
       *[other] { $left } tirs
    } sur { $volley }.
}

battle_mouse_launch_short = Cliquez pour lancer.
battle_mouse_launch = { $turns ->
    [yes] Cliquez pour lancer. Clic droit pour pivoter, Échap pour annuler.
   *[no] Cliquez pour lancer. Échap pour annuler.
}
battle_touch_launch = Touchez pour viser, puis encore pour lancer.
battle_keys_launch = { $turns ->
    [yes] Les flèches visent, R pivote, Entrée lance, Échap annule.
   *[no] Les flèches visent, Entrée lance, Échap annule.
}
battle_weapon_on_its_way = { $who ->
    [you] Vous lancez { weapon.a }.
    [named] { $name } lance { weapon.a }.
   *[enemy] L’ennemi lance { weapon.a }.
}
battle_rings = { $rings ->
    [one] L’anneau abrite un navire. L’eau sombre est vide.
   *[other] Chaque anneau abrite un navire. L’eau sombre est vide.
}
