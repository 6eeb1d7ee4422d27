hunt_rules = { $ships ->
    [one] { $size }, { $ships } nave
   *[other] { $size }, { $ships } navi
}
hunt_islands = isole
hunt_apart = navi separate
hunt_salvos = tiri in salva
hunt_under_par = { $shots } sotto il par
hunt_at_par = in par
hunt_over_par = { $shots } sopra il par
hunt_score = { $shots ->
    [one] { $assisted ->
        [yes] { $shots } tiro, { $against_par }, con aiuti
       *[no] { $shots } tiro, { $against_par }
    }
   *[other] { $assisted ->
        [yes] { $shots } tiri, { $against_par }, con aiuti
       *[no] { $shots } tiri, { $against_par }
    }
}
hunt_given_up = { $shots ->
    [one] { $assisted ->
        [yes] rinuncia dopo { $shots } tiro, con aiuti
       *[no] rinuncia dopo { $shots } tiro
    }
   *[other] { $assisted ->
        [yes] rinuncia dopo { $shots } tiri, con aiuti
       *[no] rinuncia dopo { $shots } tiri
    }
}
hunt_streak = { $days ->
    [0] Nessuna serie
    [one] Serie di { $days } giorno
   *[other] { $days } giorni di fila
}
hunt_no_return_fire = Nessuno risponde al fuoco.
hunt_volley = { $shots ->
    [one] Spara { $shots } tiro alla volta.
   *[other] Spara { $shots } tiri alla volta.
}
hunt_begins = { $counts ->
    [yes] Inizia la caccia del giorno { $date }: { $rules }, par { $par }. Questo tentativo conta.
   *[no] Inizia la caccia del giorno { $date }: { $rules }, par { $par }. Questo tentativo è di pratica.
}
hunt_ended = La tua caccia: { $score }.
hunt_streak_kept = { $days ->
    [0] Non hai ancora una serie.
    [one] Hai una serie di { $days } giorno.
   *[other] Hai una serie di { $days } giorni.
}
hunt_next_is_practice = Un altro tentativo vale come pratica.
hunt_was_practice = Era solo pratica.
hunt_how_to_share = "share" dà un risultato da incollare.
hunt_shared = { $counts ->
    [yes] Battaglia navale, caccia { $date }
   *[no] Battaglia navale, caccia { $date } (pratica)
}
hunt_shared_score = Par { $par }: { $score }
share_level = Livello { $level } di { $levels }
hunt_unplayed = { $rules }, par { $par }
hunt_today = { $streak }. Oggi, { $today }: { $score }.
