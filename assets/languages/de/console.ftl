console_welcome = Willkommen an Bord. Spiel per Maus oder Finger, oder schreib hier.
console_welcome_back = Willkommen zurück, { $name }.
console_empty = Jeder Klick erscheint hier als Befehl.
console_log = Logbuch
console_fold = Logbuch ausblenden
console_unfold = Logbuch zeigen
console_command_box = Befehl
console_type_command = Befehl eingeben: { $commands }
console_type_command_short = Befehl: { $commands }
console_keys = Tab ergänzt · ↑ Verlauf
console_keys_in_game = Tab ergänzt · ↑ Verlauf · F6 zum Spielfeld
console_keys_from_grid = F6 zur Eingabe

console_type_ready = Gib ready oder help ein
console_type_volley = Salve eingeben, etwa B4 C5 D6, oder help
console_type_cell = Feld eingeben, etwa B4, oder help
