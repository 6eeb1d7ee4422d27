stats_chart = Diese Partie
stats_bar_shots = Schüsse
stats_bar_hits = Treffer
stats_bar_misses = Wasser
stats_bar_sunk = Versenkt
