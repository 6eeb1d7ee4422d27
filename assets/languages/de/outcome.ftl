outcome_begins_at_one_screen = Das Gefecht beginnt mit verdeckten Flotten, und { $name } feuert zuerst.
outcome_begins = { $you_open ->
    [yes] Das Gefecht gegen { rival.den } beginnt, und du feuerst zuerst.
   *[no] Das Gefecht gegen { rival.den } beginnt, und die Gegenseite feuert zuerst.
}
outcome_you_lead = Du führst { $more }:{ $fewer }.
outcome_you_trail = Du liegst { $fewer }:{ $more } zurück.
outcome_leads = { $name } führt { $more }:{ $fewer }.
outcome_level = Es steht { $wins }:{ $wins }.
outcome_sank_flagship = Du hast { ship.den } { rival.des } versenkt, und der Rest streicht die Flagge.
outcome_lost_flagship = Dein { ship } ist versenkt, die Mission ist gescheitert.
outcome_held_out = Du hast { rival.dem } bis zum Ende standgehalten.
outcome_out_of_turns = Der Gegner entkommt nach { turn_count.dative }.
outcome_gave_up = Du hast nach { turn_count.dative } aufgegeben.
outcome_sank_all = Du hast alle Schiffe mit { turn_count.dative } in { $time } versenkt.
outcome_took_over = Du hast übernommen und die Flotte { rival.des } mit { turn_count.dative } in { $time } versenkt.
outcome_one_surrendered = Nach { $time } hat { $loser } gegen { $victor } aufgegeben.
outcome_one_sank = Mit { shots_dative } in { $time } hat { $victor } die Flotte von { $loser } versenkt.
outcome_forfeit = Nach { $time } wird { rival } disqualifiziert.
outcome_rival_surrendered = Nach { $time } hat { rival } aufgegeben.
outcome_you_sank = Du hast die Flotte { rival.des } mit { shots_dative } in { $time } versenkt.
outcome_you_surrendered = Du hast nach { $time } gegen { rival.den } aufgegeben.
outcome_rival_sank = { rival_title } hat deine Flotte mit { shots_dative } in { $time } versenkt.
outcome_winner = Der Sieg geht an { $name }!
outcome_result = { $won ->
    [yes] Du hast gewonnen!
   *[no] Du hast verloren.
}
outcome_seal_matches = Das passt zum Siegel vom Anfang: Die Schiffe des Gegners haben sich nie bewegt.
outcome_fair = Die Flotte des Gegners passt zu ihrem Siegel vom Anfang: Kein Schiff hat sich bewegt.
outcome_seal_differs = das passt nicht zum Siegel vom Anfang.
outcome_unfair = Die Flotte des Gegners passt nicht zu ihrem Siegel vom Anfang.
outcome_accuracy = Deine Trefferquote lag bei { $now } %.
outcome_accuracy_same = Deine Trefferquote lag bei { $now } %, wie in deiner vorigen Partie mit diesen Regeln.
outcome_accuracy_changed = { $is_up ->
    [yes] Deine Trefferquote stieg auf { $now } %, von { $before } % in deiner vorigen Partie mit diesen Regeln.
   *[no] Deine Trefferquote sank auf { $now } %, von { $before } % in deiner vorigen Partie mit diesen Regeln.
}
