bar_window = Batalla naval
bar_window_your_turn = Tu turno – Batalla naval
bar_window_admit = Alguien pide unirse – Batalla naval
bar_window_rematch = ¿Revancha? – Batalla naval

bar_name = Batalla naval
bar_home = Inicio
bar_game = Juego
bar_view = Ver
bar_help = Ayuda

bar_not_saved = ¡Sin guardar!
bar_resume = Cambiar
bar_size = { $rows }×{ $columns }
bar_minutes = { $minutes } min
bar_sealed = Flota sellada
bar_seal_checked = Sello válido
bar_cheated = Trampa
bar_not_revealed = Sin revelar
