games_heading = Deine Partien
games_all = Alle { $count } Partien
games_none = Du hast keine offene Partie. Verlässt du eine für eine andere, wartet sie hier.

games_against = vs. { $name }
games_lobby = { $host ->
    [yes] Deine Einladung
   *[no] Einladung
}
games_network = Netzpartie
games_one_screen = An diesem Gerät
games_turn = Zug { $number }
games_in_play = läuft
games_resume = Partie { $number } fortsetzen, { $title }
games_discard = Partie { $number } verwerfen, { $title }

games_turn_of = { $name } ist dran
games_deploy = Aufstellen
games_your_turn = Du bist dran
games_their_turn = Gegner dran
games_away = Abwesend
games_admit = Will beitreten
games_rematch = Revanche?
games_result = { $won ->
    [yes] Gewonnen
   *[no] Verloren
}
games_over = Vorbei
games_arrival = Wartet
games_not_connected = Nicht verbunden

games_discard_title = Partie verwerfen?
games_discard_yes = Verwerfen
games_cost_deployment = Das Gefecht hat nicht begonnen, also gewinnt oder verliert niemand.
games_cost_voyage = { $sailed ->
    [yes] Die Reise gilt auf dieser Etappe als verloren.
   *[no] Du liegst noch im Hafen, also geht nichts verloren.
}
games_cost_puzzle = Deine Markierungen gehen verloren. Beginnst du es neu, zählen Zeit und Tipps weiter.
games_cost_battle = Sie steht als abgebrochen in deinem Verlauf: weder Sieg noch Niederlage.
games_cost_hunt = Das ist der gewertete Versuch des Tages. Gibst du auf, endet deine Serie.
games_cost_network = { $fighting ->
    [yes] Damit gibst du auf, und die Gegenseite erfährt es.
   *[no] Du verlässt die Partie endgültig, und die Gegenseite erfährt es.
}

games_nothing_to_pause = Es gibt keine Partie zum Beiseitelegen.
games_discarded = Die Partie ist verworfen.
games_given_up = Die Jagd ist aufgegeben. Ein weiterer Versuch für diesen Tag ist Übung.
games_muted = { $muted ->
    [yes] Der Chat der Gegenseite ist in dieser Partie ausgeblendet. "mute off" zeigt ihn wieder.
   *[no] Der Chat der Gegenseite wird wieder gezeigt.
}

games_no_such_game = { $games ->
    [0] es gibt keine offene Partie { $number }: du hast gar keine
   *[other] es gibt keine offene Partie { $number }: "games" listet deine auf, bis Nummer { $games }
}
games_elsewhere = diese Partie ist in einer anderen Instanz des Spiels offen oder wurde dort beendet
games_which_friend = mehrere Netzpartien warten: wähl mit "resume" die, die du meinst
