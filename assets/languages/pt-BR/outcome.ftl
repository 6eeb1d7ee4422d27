outcome_begins_at_one_screen = A batalha começa com as duas frotas ocultas, e { $name } atira primeiro.
outcome_begins = { $you_open ->
    [yes] Começa a batalha contra { rival }, e você atira primeiro.
   *[no] Começa a batalha contra { rival }, e o inimigo atira primeiro.
}
outcome_you_lead = Você lidera por { $more } a { $fewer }.
outcome_you_trail = Você está perdendo por { $fewer } a { $more }.
outcome_leads = { $name } lidera por { $more } a { $fewer }.
outcome_level = O placar está { $wins } a { $wins }.
outcome_sank_flagship = Você afundou o { ship } { rival.of }, e o resto da frota se rendeu.
outcome_lost_flagship = Seu { ship } afundou, e a missão foi junto.
outcome_held_out = Você resistiu até o fim contra { rival }.
outcome_out_of_turns = O limite de { turn_count } se esgotou, e o inimigo escapou.
outcome_gave_up = Você desistiu após { turn_count }.
outcome_sank_all = Você afundou todos os navios com { turn_count }, em { $time }.
outcome_took_over = Você afundou a frota { rival.of } com { turn_count } sob seu comando, em { $time }.
outcome_one_surrendered = Após { $time }, { $loser } se rendeu a { $victor }.
outcome_one_sank = Com { n_shots }, em { $time }, { $victor } afundou a frota de { $loser }.
outcome_forfeit = Após { $time }, { rival } perde por desclassificação.
outcome_rival_surrendered = Após { $time }, { rival } se rendeu.
outcome_you_sank = Você afundou a frota { rival.of } com { n_shots }, em { $time }.
outcome_you_surrendered = Você se rendeu diante { rival.of } após { $time }.
outcome_rival_sank = { rival_title } afundou sua frota com { n_shots }, em { $time }.
outcome_winner = A vitória é de { $name }!
outcome_result = { $won ->
    [yes] Você venceu!
   *[no] Você perdeu.
}
outcome_seal_matches = Isso confere com o lacre do início: os navios inimigos nunca se moveram.
outcome_fair = A frota inimiga confere com o lacre do início: os navios nunca se moveram.
outcome_seal_differs = isso não confere com o lacre do início.
outcome_unfair = A frota inimiga não confere com o lacre do início.
outcome_accuracy = Sua precisão foi de { $now }%.
outcome_accuracy_same = Sua precisão foi de { $now }%, igual à da partida anterior com estas regras.
outcome_accuracy_changed = { $is_up ->
    [yes] Sua precisão subiu para { $now }%, contra { $before }% na partida anterior com estas regras.
   *[no] Sua precisão caiu para { $now }%, contra { $before }% na partida anterior com estas regras.
}
