stats_chart = Esta partida
stats_bar_shots = Tiros
stats_bar_hits = Acertos
stats_bar_misses = Na água
stats_bar_sunk = Afundados
