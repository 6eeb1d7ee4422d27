bar_window = Battaglia navale
bar_window_your_turn = Tocca a te – Battaglia navale
bar_window_admit = Qualcuno chiede di unirsi – Battaglia navale
bar_window_rematch = Rivincita? – Battaglia navale

bar_name = Battaglia navale
bar_home = Schermata iniziale
bar_game = Partita
bar_view = Vista
bar_help = Guida

bar_not_saved = Non salvata!
bar_resume = Vai
bar_size = { $rows }×{ $columns }
bar_minutes = { $minutes } min
bar_sealed = Flotta sigillata
bar_seal_checked = Sigillo valido
bar_cheated = Ha barato
bar_not_revealed = Non rivelata
