career_title = Carreira
career_tab_overview = Resumo
career_tab_games = Partidas
career_tab_high_scores = Recordes
career_reading = Lendo suas partidas…

career_rank = Sua patente: { $title }. { $way }
career_tile = { $name }: { $figure }. { $line }
career_tile_empty = { $name }: nada ainda. { $invitation }
career_wins = { n_wins }
career_of_games = em { n_games }
career_battles_played = { $streak ->
    [0] { career_of_games }
    [1] { career_of_games }
   *[other] { career_of_games }, { $streak } seguidas
}
career_of_voyages = { $voyages ->
    [0] em { $voyages } viagens
    [one] em { $voyages } viagem
   *[other] em { $voyages } viagens
}
career_battles = Batalhas
career_start_battle = Iniciar batalha
career_missions = Missões
career_stars = { n_stars }
career_missions_won = Venceu { $won } de { $missions }
career_start_mission = Iniciar a campanha
career_hunts = Caçadas
career_hunts_done = { $hunts ->
    [0] { $hunts } concluídas
    [one] { $hunts } concluída
   *[other] { $hunts } concluídas
}
career_start_hunt = Tentar a de hoje
career_one_screen = Mesma tela
career_start_one_screen = Jogar a dois aqui
career_network = Em rede
career_start_network = Convidar alguém
career_puzzles = Enigmas
career_solved = { puzzle_count }
career_start_puzzle = Resolver enigma
career_voyages = Viagens

career_people = Confrontos
career_person = Contra { $name }: { n_wins }, { n_losses }
career_by_opponent = Placar por oficial
career_score = { $wins }–{ $losses }
career_accuracy = Contra eles, você acertou { $percent }% dos tiros.
career_chart_shots = Tiros até vencer
career_chart_shots_about = Em ordem de data. Modo: { $rules }.
career_chart_skill = Perícia
career_chart_skill_about = A nota da sua mira, de 0 a 100, em ordem de data.

career_grading = Avaliando suas últimas partidas…
career_coach = O treinador
career_coach_waits = Conclua uma batalha, missão ou caçada, e o treinador aponta seu pior hábito. O exercício não exige partidas: são cinco posições para achar o melhor tiro.
career_habit = Seu pior hábito
career_drill = Fazer exercício
career_hiding = Onde você põe seus navios
career_hiding_learnt = O que a Almirante aprendeu em { n_games }, no tabuleiro de { $size }.
career_hiding_unused = { career_source } O aprendizado está desligado, então a Almirante não usa isso.
career_hiding_even = Um cinza uniforme não entrega nada.
career_hiding_uneven = Você usa as casas claras mais do que seria de esperar.
career_search = Onde você procura
career_search_about = Você procura cedo nas casas claras e tarde nas escuras. Quando aprende, a Almirante se esconde nas escuras.
career_source = Com base em { n_games }, no tabuleiro de { $size }.

career_no_games = Toda batalha, missão e caçada que você concluir aparece aqui, a um clique da análise.
career_import = Importar
career_clear = Limpar histórico
career_clear_title = Limpar o histórico?
career_clear_detail = Todas as partidas concluídas serão apagadas, com seus números, recordes e o que a Almirante aprendeu. Estrelas, caçadas e patente ficam. Não dá para desfazer.
career_clear_yes = Apagar todas
career_game_count = { $games ->
    [0] Nenhuma partida concluída.
    [one] { $games } partida. Clique para analisar.
   *[other] { $games } partidas. Clique em uma para analisar.
}
career_row_number = #{ $number }
career_row_ending = { $ending ->
    [won] Vitória
    [lost] Derrota
    [surrendered] Rendição
   *[abandoned] Abandono
}
career_row_rival = vs. { $name }
career_row_hunt = Caçada do dia
career_row_shots = { n_shots }
career_row_accuracy = { $percent }% acerto
career_row_assisted = { $game }, com ajuda
career_row = Analisar partida { $columns }

career_best_none = Vença o computador sem dica nem chances, e suas melhores vitórias aparecem aqui.
career_best_about = Suas melhores vitórias em cada modo, contra cada oponente. Partidas com dica ou chances não contam aqui.
career_best_heading = { $rules }, contra { rank.the }
career_best = { $measure ->
    [time] Mais rápida
    [accuracy] Melhor mira
   *[shots] Menos tiros
}

career_figure_solved = Resolvidos
career_figure_unaided = Sem dica
career_figure_streak = Dias seguidos
career_figure_sailed = Viagens
career_figure_won = Vitórias

career_tab_voyages = Viagens
career_no_voyages = Sua melhor viagem com cada capitânia, em cada perigo, aparece aqui.
career_start_voyage = Zarpar
career_resume_voyage = Continuar
career_best_voyages = Melhores viagens
career_latest_voyages = Últimas viagens
career_voyage_best = { $won ->
    [yes] Vitória
   *[no] Escala { $stop }
}
