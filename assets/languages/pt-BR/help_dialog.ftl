guide_tab_rules = Regras
guide_tab_commands = Comandos
guide_tab_keys = Teclas

guide_this_game = Esta partida

guide_mouse = Com o mouse
guide_place = Pôr um navio
guide_place_how = Arraste-o da doca, ou clique nele e depois no tabuleiro.
guide_move = Mover
guide_move_how = Arraste-o de novo, ou de volta para a doca.
guide_rotate = Girar
guide_rotate_how = Use o botão direito ou a roda do mouse sobre ele, mesmo ao arrastar. Ou toque nele com o dedo.
guide_fire = Atirar
guide_fire_how = Clique em uma casa das águas inimigas.
guide_salvo = Dar uma salva
guide_salvo_how = Clique em uma casa por tiro e depois em Disparar salva.
guide_note = Anotar
guide_note_how = Clique com o botão direito em uma casa inimiga ou segure o dedo nela.
guide_weapon = Usar uma arma
guide_weapon_how = Clique no botão dela e depois no tabuleiro. Na tela de toque, um toque mira e outro lança.

guide_command = Por comando
guide_deploy = Posicionar
guide_deploy_how = put carrier a1 h, ou random. Depois, begin.
guide_shoot = Atirar
guide_shoot_how = shoot b4, ou só b4.
guide_two_players = Dois jogadores
guide_two_players_how = Jogo › Dois jogadores, ou versus NAME. Cada pessoa posiciona sem a outra olhar, e as duas frotas ficam ocultas até o fim.
guide_network = Em rede
guide_network_how = Jogo › Criar partida gera um convite para enviar. A outra pessoa o cola em Jogo › Entrar num jogo. Qualquer lado pode fechar a janela e continuar depois.
guide_saving = Salvar
guide_saving_how = Toda jogada é salva. Feche a janela quando quiser, e a partida continua quando você voltar.
guide_aliases = Também { $aliases }.

guide_grid = No tabuleiro
guide_arrows = Setas
guide_arrows_how = Movem o cursor.
guide_enter = Enter
guide_enter_how = Pega ou solta um navio. Em água livre, pega o próximo da doca. Na batalha, atira ou marca.
guide_shift_enter = Shift+Enter
guide_shift_enter_how = Faz uma anotação na casa inimiga.
guide_space = R ou Espaço
guide_space_how = Gira o navio. R também gira uma arma.
guide_delete = Delete
guide_delete_how = Devolve o navio à doca.
guide_grid_escape = Esc
guide_grid_escape_how = Devolve o navio ou guarda a arma.

guide_box = Na caixa de comando
guide_up_down = Cima, Baixo
guide_up_down_how = Recuperam as linhas anteriores.
guide_tab = Tab
guide_tab_how = Completa a linha. Se ela estiver vazia, passa aos tabuleiros e botões.
guide_box_escape = Esc
guide_box_escape_how = Fecha o que estiver aberto ou limpa a linha.

guide_lists = Na análise, nas listas e no registro
guide_left_right = Esq., Dir.
guide_left_right_how = Percorrem os tiros.
guide_shift_left_right = Shift+Esq., Dir.
guide_shift_left_right_how = Vão à falha anterior ou à próxima.
guide_home_end = Home, End
guide_home_end_how = Vão ao começo ou ao fim.
guide_pages = PgUp, PgDn
guide_pages_how = Rolam a tela.

guide_anywhere = Em todo lugar
guide_shortcut = { $control }: { $tip }

guide_puzzle_mark = Marcar
guide_puzzle_mark_how = O clique alterna entre navio, água e sem marca. O botão direito marca água. Arraste para marcar várias casas seguidas.
guide_puzzle_fill = Preencher
guide_puzzle_fill_how = Aperte um total para marcar o resto da fileira como água. O total esmaece quando é atingido e fica vermelho quando é impossível.
guide_puzzle_keys = Teclas
guide_puzzle_keys_how = F6 vai ao tabuleiro. As setas movem, inclusive até os totais. Espaço ou Enter é um clique, Shift+Enter é água e Delete tira a marca. Shift com uma seta estende a marca.
guide_puzzle_type = Digitar
