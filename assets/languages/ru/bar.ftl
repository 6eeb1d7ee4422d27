bar_window = Морской бой
bar_window_your_turn = Ваш ход — Морской бой
bar_window_admit = Кто-то просится в игру — Морской бой
bar_window_rematch = Реванш? — Морской бой

bar_name = Морской бой
bar_home = Главный экран
bar_game = Игра
bar_view = Вид
bar_help = Справка

bar_not_saved = Не сохранено!
bar_resume = Перейти
bar_size = { $rows }×{ $columns }
bar_minutes = { $minutes } мин
bar_sealed = Флот опечатан
bar_seal_checked = Печать цела
bar_cheated = Обман
bar_not_revealed = Не раскрыт
