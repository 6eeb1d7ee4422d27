bar_window = Bataille navale
bar_window_your_turn = À vous de jouer – Bataille navale
bar_window_admit = Quelqu’un veut jouer – Bataille navale
bar_window_rematch = Revanche ? – Bataille navale

bar_name = Bataille navale
bar_home = Accueil
bar_game = Partie
bar_view = Vue
bar_help = Aide

bar_not_saved = Non enregistré !
bar_resume = Y aller
bar_size = { $rows }×{ $columns }
bar_minutes = { $minutes } min
bar_sealed = Flotte scellée
bar_seal_checked = Sceau vérifié
bar_cheated = Triche
bar_not_revealed = Non révélée
