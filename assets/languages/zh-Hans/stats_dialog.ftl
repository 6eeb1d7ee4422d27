stats_chart = 本局
stats_bar_shots = 炮数
stats_bar_hits = 命中
stats_bar_misses = 未命中
stats_bar_sunk = 击沉
