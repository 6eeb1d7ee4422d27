new_game_start = Iniciar
new_game_host = Criar

new_game_opponent = Oponente
new_game_friend = A dois
new_game_online = Online
new_game_learns = Aprende com suas partidas concluídas.

new_game_invited = Tem convite?
new_game_join = Entrar num jogo
new_game_name = Nome
new_game_own_name = Seu nome
new_game_they_have = Rival usa
new_game_this_game = Este jogo
new_game_kde = Batalha Naval do KDE
new_game_four_ships = Quatro navios
new_game_ten_ships = Dez navios
new_game_kde_is_direct = O KDE conecta direto, sem criptografia nem lacres.

new_game_invitation = Você recebe um convite para enviar por mensagem.

new_game_names = Nomes
new_game_friend_name = Nome da outra pessoa
new_game_second_player = Jogador 2
new_game_at_one_screen = Cada pessoa posiciona na sua vez, e depois as frotas ficam ocultas.
new_game_hints = Dicas
new_game_hints_and_odds = Dicas e chances

new_game_handicap = Vantagem
new_game_no_handicap = Ninguém
new_game_handicap_for = Para { $name }
new_game_handicap_about = Uma ajudinha para a criança poder vencer os pais.

new_game_needs_name = Informe seu nome.
new_game_needs_names = Informe os dois nomes.
new_game_same_names = Os nomes devem ser diferentes.

new_game_rules = Regras
new_game_card = Modo { $name }
new_game_card_tip = { $size }, com { $ships }.
new_game_preview = Prévia: { $rules }
new_game_fleets = Cada lado esconde { $ships }.
new_game_charge = As armas gastam carga.

new_game_house_rules = Regras da casa
new_game_size = Tamanho
new_game_oblong = Retângulo
new_game_columns = { LETTERS() ->
    [columns] Linhas
   *[rows] Colunas
}
new_game_column_count = { LETTERS() ->
    [columns] { $columns } linhas
   *[rows] { $columns } colunas
}
new_game_volley_afloat = Um por navio
new_game_volley_fixed = Salvas de { $shots }
new_game_hits = Acertos
new_game_misses = Erros
new_game_fleet = Frota
new_game_turns = Turnos
new_game_weapons = Armas
new_game_spacing = Navios
new_game_map = Mapa
new_game_opening = Abertura
new_game_keep = Guardar
new_game_ships = { $ships }.
new_game_remove_ship = Tirar um { ship }
new_game_add_ship = Incluir um { ship }
new_game_ship_count = { ship }: { $count }
new_game_ship_length = { n_length }

new_game_set_name = Um nome para este modo
new_game_save = Salvar
new_game_replace = Substituir
new_game_set_name_taken = Outro modo tem esse nome. Mude-o ou aperte Substituir.
new_game_kept_as = Regras guardadas como { $name }.
new_game_delete_set = Excluir este modo
new_game_grid = { $size }
