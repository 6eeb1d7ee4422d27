mode_you = Du

mode_waiting = Warten
mode_fleet_ready = Flotte bereit
mode_deploy = Flotte aufstellen
mode_your_turn = Du bist dran
mode_rival_turn = { $name } ist dran
mode_victory = Sieg
mode_defeat = Niederlage

mode_remark = „{ $words }“
mode_fires_first = { $who ->
    [you] Du feuerst zuerst.
   *[other] { $name } feuert zuerst.
}
mode_surrender = Das Gefecht endet und zählt als Niederlage.
mode_ended = { $won ->
    [yes] Sieg
   *[no] Niederlage
}
mode_hunt_ended = { $won ->
    [yes] Flotte versenkt
   *[no] Aufgegeben
}
mode_ended_against = { $won ->
    [yes] über { rival.den }
   *[no] gegen { rival.den }
}

mode_assisted = Mit Hilfe: kein Rekord.
mode_next_opponent = Gegen { rank.den }

mode_shared_deploys = { $name } stellt auf
mode_shared_turn = { $name } ist dran
mode_shared_wins = { $name } gewinnt
mode_shared_look_away = Sieh weg, { $name }.
mode_shared_extra_shot = Dein Bonus gibt dir noch einen Schuss.
mode_shared_begin = Flotte bereit
mode_shared_surrender = { $name } ist dran, also würde { $other } gewinnen.
mode_shared_result = { $name } gewinnt

mode_network_begin = Flotte bereit
mode_network_reconnecting = Verbinde neu
mode_network_no_hints = Ohne Tipps
mode_network_unread = Chat ({ $lines })
mode_network_offered = Du hast { $name } Revanche angeboten.
mode_network_offers = { $name } bietet Revanche an.
mode_network_closed = Die Partie mit { $name } ist beendet.
mode_network_away = { $name } ist weg.
mode_network_away_on_your_turn = Du bist dran. { $name } ist weg und antwortet nach der Rückkehr.
mode_network_away_with_your_move = Du hast gezogen. { $name } ist weg und antwortet nach der Rückkehr.
mode_network_away_on_their_turn = { $name } ist weg. Die Partie wartet, du kannst solange eine andere spielen.
mode_network_deploying = { $name } stellt noch auf.
mode_network_aiming = { $name } zielt.

mode_mission_again = Noch mal
mode_mission_surrender = Die Mission ist dann verloren. Du kannst sie sofort neu versuchen.

mode_hunt_shots = { $shots ->
    [one] { $shots } Schuss, Par { $par }
   *[other] { $shots } Schüsse, Par { $par }
}
mode_hunt_note = { $counts ->
    [no] Dieser Versuch ist Übung.
   *[yes] { $assisted ->
        [yes] Dieser Versuch zählt, mit dem Vermerk „mit Hilfe“.
       *[no] Dieser Versuch zählt. Tipp oder Chancen gelten als Hilfe.
    }
}
mode_hunt_surrender = { $counts ->
    [yes] Das ist der gewertete Versuch des Tages. Gibst du auf, endet deine Serie.
   *[no] Die Jagd endet, und die Flotte wird gezeigt.
}

mode_practice_headline = Übung: { $headline }
mode_practice_note = Übungen zählen nicht.
mode_practice_surrender = Die Übung endet, und die Flotte wird gezeigt.
mode_practice_result = Übungen zählen nicht
