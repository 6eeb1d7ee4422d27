stats_chart = Ta gra
stats_bar_shots = Strzały
stats_bar_hits = Trafienia
stats_bar_misses = Pudła
stats_bar_sunk = Zatopienia
