### The chart of both sides' figures in this game.

# Spoken.
stats_chart = This game
stats_bar_shots = Shots
stats_bar_hits = Hits
stats_bar_misses = Misses
stats_bar_sunk = Ships sunk
