bar_window = Schiffe versenken
bar_window_your_turn = Du bist dran – Schiffe versenken
bar_window_admit = Jemand will mitspielen – Schiffe versenken
bar_window_rematch = Revanche? – Schiffe versenken

bar_name = Schiffe versenken
bar_home = Hauptmenü
bar_game = Spiel
bar_view = Ansicht
bar_help = Hilfe

bar_not_saved = Ungesichert!
bar_resume = Wechseln
bar_size = { $rows }×{ $columns }
bar_minutes = { $minutes } min
bar_sealed = Versiegelt
bar_seal_checked = Siegel geprüft
bar_cheated = Betrug
bar_not_revealed = Nicht gezeigt
