bar_window = Batalha Naval
bar_window_your_turn = Sua vez – Batalha Naval
bar_window_admit = Alguém quer entrar – Batalha Naval
bar_window_rematch = Revanche? – Batalha Naval

bar_name = Batalha Naval
bar_home = Tela inicial
bar_game = Jogo
bar_view = Exibir
bar_help = Ajuda

bar_not_saved = Não salvo!
bar_resume = Trocar
bar_size = { $rows }×{ $columns }
bar_minutes = { $minutes } min
bar_sealed = Frota lacrada
bar_seal_checked = Lacre conferido
bar_cheated = Trapaça
bar_not_revealed = Não revelada
