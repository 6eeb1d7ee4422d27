stats_chart = Esta partida
stats_bar_shots = Disparos
stats_bar_hits = Impactos
stats_bar_misses = Fallos
stats_bar_sunk = Hundidos
