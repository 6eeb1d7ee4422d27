dialog_new_game = Neue Partie
dialog_help = Anleitung
dialog_settings = Optionen
dialog_patterns = Formationen
dialog_players = Profile
dialog_join = Beitreten
dialog_stats = Statistik
dialog_seal = Fair Play
dialog_close = Schließen

dialog_unsaved_title = Ohne Speichern beenden?
dialog_unsaved_detail = Das Spiel kann nicht speichern ({ $place }): { $cause }. Was sich seit dem letzten Speichern geändert hat, ginge verloren.
dialog_unsaved_yes = Trotzdem beenden

dialog_import = Partie importieren
dialog_restore = Sicherung einspielen
dialog_export = Partie exportieren
dialog_back_up = Alles sichern

dialog_games = Deine Partien
dialog_surrender_title = Aufgeben?
dialog_surrender_yes = Jetzt aufgeben
dialog_leave_title = Endgültig gehen?
dialog_leave_surrender = { $away ->
    [yes] Damit gibst du auf. Die Gegenseite erfährt es, sobald ihr wieder verbunden seid.
   *[no] Damit gibst du auf.
}
dialog_leave_harmless = Niemand gewinnt oder verliert.
dialog_leave_instead = Willst du später weiterspielen, schließ einfach das Fenster oder starte eine andere Partie.
dialog_leave_yes = Endgültig gehen
