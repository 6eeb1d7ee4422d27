bar_window = Statki
bar_window_your_turn = Twoja tura – Statki
bar_window_admit = Ktoś chce dołączyć – Statki
bar_window_rematch = Rewanż? – Statki

bar_name = Statki
bar_home = Ekran główny
bar_game = Gra
bar_view = Widok
bar_help = Pomoc

bar_not_saved = Nie zapisano!
bar_resume = Przejdź
bar_size = { $rows }×{ $columns }
bar_minutes = { $minutes } min
bar_sealed = Flota z pieczęcią
bar_seal_checked = Pieczęć zgodna
bar_cheated = Oszustwo
bar_not_revealed = Nieujawniona
