record_score = Batalhas contra o computador: { n_wins }, { n_losses }.
record_abandoned = Abandonadas: { $games }
record_accuracy = Precisão na carreira: { $accuracy }% em { n_shots }
record_streak = Vitórias seguidas: { $now } agora, recorde de { $best }
record_against = Contra { rank.the }: { n_wins }, { n_losses }
record_by_mode = { $mode ->
    [missions] Missões: { n_wins }, { n_losses }
    [hunts] Caçadas: concluiu { $wins }, desistiu de { $losses }
    [one_screen] Na mesma tela: { n_wins }, { n_losses }
   *[network] Em rede: { n_wins }, { n_losses }
}
record_head_to_head = Confronto com { $name }: { n_wins }, { n_losses }
record_by = { $measure ->
    [time] por tempo
    [accuracy] por precisão
   *[shots] por tiros
}
record_game_number = (partida { $number })
record_high_scores = Recordes: suas melhores vitórias sem ajuda, por modo e oponente:
record_no_high_score = Ainda não há vitória sem ajuda.
record_history = Suas partidas, a partir da mais recente:
record_no_history = Nenhuma partida concluída.
record_ending = { $ending ->
    [won] vitória
    [lost] derrota
    [surrendered] rendição
   *[abandoned] abandono
}
record_shots = { n_shots }
record_per_cent = { $figure }%
record_assisted = (com ajuda)

record_contents = { n_games }, { $battles ->
    [0] { $battles } partidas em aberto
    [one] { $battles } partida em aberto
   *[other] { $battles } partidas em aberto
} e { $patterns ->
    [0] { $patterns } formações
    [one] { $patterns } formação
   *[other] { $patterns } formações
}
record_nothing_new = Você já tem todas as partidas e formações de { $path }.
record_restored = { $is_stored ->
    [yes] { $has_progress ->
        [yes] Você restaurou { record_contents }, além de estrelas, caçadas, enigmas ou patente, de { $path }
       *[no] Você restaurou { record_contents } de { $path }
    }
   *[no] { $has_progress ->
        [yes] O jogo leu { record_contents }, além de estrelas, caçadas, enigmas ou patente, de { $path }, mas ainda não consegue salvar.
       *[no] O jogo leu { record_contents } de { $path }, mas ainda não consegue salvar.
    }
}
record_cut_short = Isso não é tudo: restaure de novo para trazer o resto.
record_players = { $are_new ->
    [yes] Jogadores adicionados: { $names }.
   *[no] Jogadores reconhecidos: { $names }.
}
record_known_as = { $there } como { $here }

record_way_to_rank = Mais { n_wins } sobre { rank.the }
record_highest_rank = A patente mais alta
record_how_rank_comes = Três vitórias sobre um oponente, ou outros mais fortes, dão a patente dele. Vitória com dica ou chances não conta.
record_rank = Sua patente é { rank }.
record_next_rank = A próxima exige mais { n_wins } sobre { rank.the }.
record_new_battle = Batalha com suas últimas regras
record_measure = { $measure ->
    [time] tempo
    [accuracy] mira
   *[shots] tiros
}
record_promoted = Nova patente: { rank }
record_first_win = Primeira vitória sobre { rival }
record_new = Novo recorde: { $measures }
record_ready_for = Você já pode encarar { rank.the }: “opponent { $rank }”.
record_honour = { $honour }!
record_own_handicap = sua vantagem: { $aids }
record_their_handicap = vantagem de { $name }: { $aids }
