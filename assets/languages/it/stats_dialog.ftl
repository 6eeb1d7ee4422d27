stats_chart = Questa partita
stats_bar_shots = Tiri
stats_bar_hits = Centri
stats_bar_misses = In acqua
stats_bar_sunk = Affondate
