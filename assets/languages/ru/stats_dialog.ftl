stats_chart = Эта партия
stats_bar_shots = Выстрелы
stats_bar_hits = Попадания
stats_bar_misses = Промахи
stats_bar_sunk = Потоплено
