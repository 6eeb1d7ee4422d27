hunt_rules = { $size }, { $ships ->
    [one] { $ships } navire
   *[other] { $ships } navires
}
hunt_islands = îles
hunt_apart = espacés
hunt_salvos = salves
hunt_under_par = { $shots } sous le par
hunt_at_par = dans le par
hunt_over_par = { $shots } au-dessus du par
hunt_score = { $assisted ->
    [yes] { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }, { $against_par }, avec aide
   *[no] { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }, { $against_par }
}
hunt_given_up = { $assisted ->
    [yes] abandon après { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }, avec aide
   *[no] abandon après { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
}
hunt_streak = { $days ->
    [0] Pas de série
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
}
hunt_no_return_fire = Personne ne riposte.
hunt_volley = { $shots ->
    [one] Vous avez { $shots } tir par salve.
   *[other] Vous avez { $shots } tirs par salve.
}
hunt_begins = { $counts ->
    [yes] La chasse du { $date } commence : { $rules }, par de { $par }. Cet essai compte.
   *[no] La chasse du { $date } commence : { $rules }, par de { $par }. Cet essai est un entraînement.
}
hunt_ended = Votre chasse : { $score }.
hunt_streak_kept = { $days ->
    [0] Vous n’avez pas encore de série.
    [one] Votre série est de { $days } jour.
   *[other] Votre série est de { $days } jours.
}
hunt_next_is_practice = Un autre essai sera un entraînement.
hunt_was_practice = C’était un entraînement.
hunt_how_to_share = "share" donne un résultat à coller.
hunt_shared = { $counts ->
    [yes] Bataille navale, chasse du { $date }
   *[no] Bataille navale, chasse du { $date } (entraînement)
}
hunt_shared_score = Par { $par } : { $score }
share_level = Niveau { $level } sur { $levels }
hunt_unplayed = { $rules }, par de { $par }
hunt_today = { $streak }. Aujourd’hui, { $today } : { $score }.
