notice_not_stored = Das ist noch nicht gespeichert und geht verloren, wenn du gehst, bevor das Speichern wieder klappt.
notice_resumed = Deine Partie geht weiter: { $game }. { $state }
notice_resumed_lobby = Zurück in deiner Netzpartie, die noch nicht begonnen hat.
notice_other_games = { $games ->
    [one] Du hast noch { $games } offene Partie. "resume" wechselt dorthin.
   *[other] Du hast noch { $games } offene Partien. "resume" wechselt dorthin.
}
notice_file_problem = { $error }. Die Datei bleibt, wie sie ist.
notice_more_problems = { $files ->
    [one] { $files } weitere Datei war ebenfalls nicht lesbar.
   *[other] { $files } weitere Dateien waren ebenfalls nicht lesbar.
}
notice_cannot_save_or_send = { $error }. Die Gegenseite erfährt nichts mehr, bis das Speichern wieder klappt.
notice_cannot_save = { $error }. Das Spiel geht weiter und speichert, sobald es wieder kann.
notice_may_be_erased = Dieser Browser kann deine Partien löschen, wenn du lange wegbleibst. „Sichern“ in den Optionen legt eine Kopie an.
notice_saving_again = Das Speichern klappt wieder, und alles ist gespeichert.
notice_leaving_unsaved = { $error }. Was sich seit dem letzten Speichern geändert hat, geht beim Beenden verloren.
notice_all_saved = Alles ist gespeichert. Ort: { $place }
notice_keeps_nothing = Das Spiel speichert gerade nichts: Gib ihm mit --data-dir einen Ordner.
notice_abandoned = Das Gefecht ist als abgebrochen gespeichert: weder Sieg noch Niederlage.
notice_abandoned_unsaved = Das Gefecht ist abgebrochen: weder Sieg noch Niederlage.
notice_left_in_dock = Aus Platzmangel im Dock geblieben: { $ships }.
notice_opponent = Im nächsten Gefecht triffst du auf { rank.den }.
notice_coaching_offered = Tipps und Chancen gibt es, wenn die Gegenseite sie auch erlaubt.
notice_coaching_on = In dieser Partie dürfen beide Tipps und Chancen nutzen.
notice_coaching_off = In dieser Partie darf niemand Tipps oder Chancen nutzen.
notice_welcome = { $is_new ->
    [yes] Willkommen, { $name }. Hier beginnt deine Karriere.
   *[no] Willkommen zurück, { $name }.
}
notice_renamed = Du heißt jetzt { $name }.
notice_player_deleted = Profil { $name } gelöscht.
notice_rule_set_saved = Variante { $name } gespeichert: { $rules }.
notice_rule_set_unsaved = Die Variante { $name } ist nutzbar, bis du das Spiel beendest.
notice_rule_set_deleted = Variante { $name } gelöscht. Ihre Regeln: { $rules }.
notice_rule_set_hidden = Die Variante { $name } ist ausgeblendet.
notice_moved = { ship } verschoben, jetzt auf { ship_place }.
notice_rotated = { ship } gedreht, jetzt auf { ship_place }.
notice_removed = { ship } ins Dock zurückgeholt.
notice_placed_at_random = { $ships ->
    [one] { $ships } Schiff zufällig gesetzt.
   *[other] { $ships } Schiffe zufällig gesetzt.
}
notice_cleared = Alle Schiffe sind wieder im Dock.
notice_undone = Letzte Änderung zurückgenommen.
notice_no_ships = Noch ist kein Schiff gesetzt.
notice_no_tags = Es werden keine Tags verwendet.
notice_tags = Verwendete Tags: { $tags }
notice_pattern_saved = { $replaces ->
    [yes] Formation { $name } ersetzt.
   *[no] Formation { $name } gespeichert.
}
notice_pattern_unsaved = Die Formation { $name } ist nutzbar, bis du das Spiel beendest.
notice_pattern_loaded = Formation { $name } geladen.
notice_pattern_deleted = Formation { $name } gelöscht.
notice_pattern_hidden = Die Formation { $name } ist ausgeblendet, doch ihre Datei lässt sich noch nicht löschen.
notice_studied = Die Admiralin lernt, wo du aufstellst und wo du suchst, und hat { $games ->
    [one] { $games } beendete Partie
   *[other] { $games } beendete Partien
} studiert. "set learning off" stellt das ab.
notice_tip = Hinweis: { $tip }
notice_hosting = Du lädst ein. Regeln: { $rules }.
notice_calling = Die Anfrage an den Host läuft.
notice_nearby_off = Die Liste lokaler Partien ist aus: "set nearby on" oder "join INVITATION".
notice_relay_set = Relay auf { $relay } gesetzt, für neue Partien und für solche, deren eigenes Relay nicht antwortet.
notice_replaced = eine andere Instanz deines Spiels hat den Platz gegen { $name } übernommen, daher bleibt diese getrennt. "resume" holt den Platz zurück.
notice_sent_later = Das wird gesendet, sobald { $name } zurück ist.
notice_answered = { $accepts ->
    [yes] Du nimmst an.
   *[no] Du lehnst ab.
}
notice_restarted = Die Gegenseite hat in KDE neu begonnen, das Gefecht ist also abgebrochen.
notice_kept = Deine andere Partie bleibt erhalten: "resume" geht die wartenden durch.
notice_meanwhile = { $due }. "resume" geht die wartenden Partien durch.
notice_won_meanwhile = Du hast das Gefecht gegen { $name } gewonnen. Es steht in deinem Verlauf.
notice_practice_ended = Das war Übung und zählt nicht. "back" führt zu deiner Partie zurück.
notice_odds_hidden = Die Chancen sind ausgeblendet.
notice_assisted = Diese Partie gilt als mit Hilfe gespielt und bringt keinen Rekord.
notice_no_fresh_fleet = Zu diesen Schüssen fand sich keine neue Flotte, also bleibt es dieselbe.
notice_back_in_game = Zurück in deiner Partie.
notice_back_in_review = Die Übung ist vorbei, und du siehst wieder die Analyse.
notice_history_cleared = { $games ->
    [one] { $games } Partie gelöscht.
   *[other] { $games } Partien gelöscht.
}
notice_history_hidden = { $games ->
    [one] Der Verlauf ist ausgeblendet, doch { $games } Partie lässt sich noch nicht löschen.
   *[other] Der Verlauf ist ausgeblendet, doch { $games } Partien lassen sich noch nicht löschen.
}
notice_exported = Exportiert: { name_of_game } nach { $path }
notice_imported = { $path } zum Ansehen geöffnet. Deine Partie bleibt, wie sie war.
notice_backed_up = { $games ->
    [one] Alles gesichert, samt { $games } beendeten Partie, in { $path }
   *[other] Alles gesichert, samt { $games } beendeten Partien, in { $path }
}
notice_set = { $setting } auf { $value } gesetzt.

notice_new_game_of_two = Neue Partie: { $game }. Bitte wegsehen, { $name }. { $state }
notice_new_game = Neue Partie: { $game }. { $state }
notice_layout_was_seen = Deine letzte Aufstellung steht, und { $name } kennt sie: Stell um oder nutze "random".
notice_placed = { $left ->
    [0] { ship } auf { ship_place } gesetzt. Die Flotte ist bereit.
    [one] { ship } auf { ship_place } gesetzt. Noch { $left } Schiff.
   *[other] { ship } auf { ship_place } gesetzt. Noch { $left } Schiffe.
}
notice_no_ship_matches = Keines deiner Schiffe passt dazu.
notice_curtain = Der Vorhang ist zu. Bitte wegsehen, { $other }. Nach "ready" stellt { $name } auf.
notice_enemy_sealed = Die Flotte des Gegners ist versiegelt, seine Schiffe liegen also fest.
notice_fleet_ready = Die Flotte von { $name } ist bereit.
notice_your_turn = Du bist dran.
notice_turn = { $name } ist dran.
notice_rematch_offered = Du hast { $name } Revanche angeboten.
notice_no_handicap = Niemand hat einen Bonus.
notice_avatar = Du spielst als { $avatar ->
    [otter] Otter
    [puffin] Papageitaucher
    [octopus] Krake
    [walrus] Walross
    [cat] Katze
    [bear] Bär
    [whale] Wal
   *[fox] Fuchs
}.
