record_score = Gefechte gegen den Computer: { $wins } gewonnen, { $losses } verloren.
record_abandoned = Abgebrochen: { $games }
record_accuracy = Trefferquote insgesamt: { $accuracy } % bei { shots_dative }
record_streak = Siegesserie: zurzeit { $now }, Rekord { $best }
record_against = Gegen { rank.den }: { $wins } gewonnen, { $losses } verloren
record_by_mode = { $mode ->
    [missions] Missionen: { $wins } gewonnen, { $losses } verloren
    [hunts] Jagden: { $wins } beendet, { $losses } aufgegeben
    [one_screen] An einem Gerät: { $wins } gewonnen, { $losses } verloren
   *[network] Im Netz: { $wins } gewonnen, { $losses } verloren
}
record_head_to_head = Duelle mit { $name }: { $wins } gewonnen, { $losses } verloren
record_by = { $measure ->
    [time] nach Zeit
    [accuracy] nach Quote
   *[shots] nach Schüssen
}
record_game_number = (Partie { $number })
record_high_scores = Rekorde: deine besten Siege ohne Hilfe, je Variante und Gegner:
record_no_high_score = Noch kein Sieg ohne Hilfe.
record_history = Deine Partien, die neueste zuerst:
record_no_history = Noch keine Partie beendet.
record_ending = { $ending ->
    [won] gewonnen
    [lost] verloren
    [surrendered] aufgegeben
   *[abandoned] abgebrochen
}
record_shots = { $shots ->
    [one] { $shots } Schuss
   *[other] { $shots } Schüsse
}
record_per_cent = { $figure } %
record_assisted = (mit Hilfe)

record_contents = { $games ->
    [one] { $games } Partie
   *[other] { $games } Partien
}, { $battles ->
    [one] { $battles } offene Partie
   *[other] { $battles } offene Partien
} und { $patterns ->
    [one] { $patterns } Formation
   *[other] { $patterns } Formationen
}
record_nothing_new = Du hast schon alle Partien und Formationen aus { $path }.
record_restored = { $is_stored ->
    [yes] { $has_progress ->
        [yes] Eingespielt: { record_contents }, dazu Sterne, Jagden, Rätsel oder Rang, aus { $path }
       *[no] Eingespielt: { record_contents } aus { $path }
    }
   *[no] { $has_progress ->
        [yes] Gelesen: { record_contents }, dazu Sterne, Jagden, Rätsel oder Rang, aus { $path }. Speichern geht aber noch nicht.
       *[no] Gelesen: { record_contents } aus { $path }. Speichern geht aber noch nicht.
    }
}
record_cut_short = Das ist nicht alles: Spiel die Sicherung für den Rest noch mal ein.
record_players = { $are_new ->
    [yes] Neue Profile: { $names }.
   *[no] Zugeordnete Profile: { $names }.
}
record_known_as = { $there } als { $here }

record_way_to_rank = { $wins ->
    [one] Noch { $wins } Sieg über { rank.den }
   *[other] Noch { $wins } Siege über { rank.den }
}
record_highest_rank = Der höchste Rang
record_how_rank_comes = Drei Siege über einen Offizier oder einen stärkeren bringen dir seinen Rang. Siege mit Tipp oder Chancen zählen nicht.
record_rank = Dein Rang ist { rank }.
record_next_rank = { $wins ->
    [one] Zum nächsten fehlt noch { $wins } Sieg über { rank.den }.
   *[other] Zum nächsten fehlen noch { $wins } Siege über { rank.den }.
}
record_new_battle = Ein Gefecht mit deinen letzten Regeln
record_measure = { $measure ->
    [time] Zeit
    [accuracy] Quote
   *[shots] Schüsse
}
record_promoted = Neuer Rang: { rank }
record_first_win = Erster Sieg über { rival.den }
record_new = Neuer Rekord: { $measures }
record_ready_for = Du bist bereit für { rank.den }: "opponent { $rank }".
record_honour = { $honour }!
record_own_handicap = dein Bonus: { $aids }
record_their_handicap = Bonus für { $name }: { $aids }
