stats_chart = Cette partie
stats_bar_shots = Tirs
stats_bar_hits = Impacts
stats_bar_misses = À l’eau
stats_bar_sunk = Coulés
