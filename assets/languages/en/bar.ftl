### The window's title and its top bar.

bar_window = Battleship
bar_window_your_turn = Your turn – Battleship
bar_window_admit = Someone asks to join – Battleship
bar_window_rematch = Rematch? – Battleship

bar_name = Battleship
bar_home = First screen
bar_game = Game
bar_view = View
bar_help = Help

bar_not_saved = Not saved!
# Goes to a network game that waits.
bar_resume = Switch
bar_size = { $rows }×{ $columns }
bar_minutes = { $minutes } min
bar_sealed = Fleet sealed
bar_seal_checked = Seal checked
bar_cheated = Cheated
bar_not_revealed = Not revealed
