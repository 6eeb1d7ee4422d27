notice_not_stored = Isso ainda não foi salvo e será perdido se você sair antes de o salvamento voltar.
notice_resumed = Partida retomada: { $game }. { $state }
notice_resumed_lobby = Sua partida em rede foi retomada e ainda não começou.
notice_other_games = { $games ->
    [one] Você tem mais { $games } partida em aberto, e “resume” leva a ela.
   *[other] Você tem mais { $games } partidas em aberto, e “resume” leva a elas.
}
notice_file_problem = { $error }. O arquivo ficou como estava.
notice_more_problems = { $files ->
    [one] Também não foi possível ler mais { $files } arquivo.
   *[other] Também não foi possível ler mais { $files } arquivos.
}
notice_cannot_save_or_send = { $error }. O outro lado não recebe mais nada até o salvamento voltar.
notice_cannot_save = { $error }. O jogo continua e volta a salvar quando puder.
notice_may_be_erased = Este navegador pode apagar suas partidas se você demorar a voltar. Backup, em Ajustes, guarda uma cópia.
notice_saving_again = O salvamento voltou, e está tudo salvo.
notice_leaving_unsaved = { $error }. O que mudou desde o último salvamento será perdido ao sair.
notice_all_saved = Está tudo salvo em { $place }
notice_keeps_nothing = Esta execução não guarda nada: informe um --data-dir para salvar.
notice_abandoned = A batalha fica como abandonada: nem vitória, nem derrota.
notice_abandoned_unsaved = A batalha foi abandonada: nem vitória, nem derrota.
notice_left_in_dock = Na doca, por falta de espaço: { $ships }.
notice_opponent = Sua próxima batalha é contra { rank.the }.
notice_coaching_offered = Dicas e chances valem se o outro lado também permitir.
notice_coaching_on = Os dois lados podem pedir dicas e chances nesta partida.
notice_coaching_off = Nenhum lado pode pedir dicas ou chances nesta partida.
notice_welcome = { $is_new ->
    [yes] Boas-vindas, { $name }. Sua carreira começa aqui.
   *[no] Olá de novo, { $name }.
}
notice_renamed = Seu nome agora é { $name }.
notice_player_deleted = O perfil de { $name } foi excluído.
notice_rule_set_saved = Modo { $name } salvo: { $rules }.
notice_rule_set_unsaved = O modo { $name } pode ser usado até você fechar o jogo.
notice_rule_set_deleted = O modo { $name } foi excluído. Era { $rules }.
notice_rule_set_hidden = O modo { $name } está oculto.
notice_moved = O { ship } foi para { ship_place }.
notice_rotated = O { ship } girou e está em { ship_place }.
notice_removed = O { ship } voltou à doca.
notice_placed_at_random = { $ships ->
    [0] Nenhum navio foi posicionado.
    [one] { $ships } navio posicionado ao acaso.
   *[other] { $ships } navios posicionados ao acaso.
}
notice_cleared = Todos os navios voltaram à doca.
notice_undone = A última mudança foi desfeita.
notice_no_ships = Ainda não há navio posicionado.
notice_no_tags = Nenhuma etiqueta em uso.
notice_tags = Etiquetas em uso: { $tags }
notice_pattern_saved = { $replaces ->
    [yes] Formação { $name } substituída.
   *[no] Formação { $name } salva.
}
notice_pattern_unsaved = A formação { $name } pode ser usada até você fechar o jogo.
notice_pattern_loaded = Formação { $name } carregada.
notice_pattern_deleted = Formação { $name } excluída.
notice_pattern_hidden = A formação { $name } está oculta, mas ainda não foi possível remover o arquivo.
notice_studied = A Almirante aprende onde você põe os navios e onde procura, e já estudou { n_games }. “set learning off” desliga isso.
notice_tip = Conselho: { $tip }
notice_hosting = Partida criada: { $rules }.
notice_calling = Chamando quem convidou.
notice_nearby_off = A lista de partidas locais está desligada: use “set nearby on” ou “join INVITATION”.
notice_relay_set = Relay definido como { $relay }, para novas partidas e para aquelas cujo relay não responder.
notice_replaced = outra cópia do seu jogo ocupou a vaga contra { $name }, então esta fica desconectada. “resume” retoma a vaga.
notice_sent_later = Isso será enviado quando { $name } voltar.
notice_answered = { $accepts ->
    [yes] Você aceitou.
   *[no] Você recusou.
}
notice_restarted = Quem joga no KDE recomeçou, então aquela batalha foi abandonada.
notice_kept = Sua outra partida ficou guardada: “resume” percorre as que esperam.
notice_meanwhile = { $due }. “resume” percorre as partidas que esperam.
notice_won_meanwhile = Você venceu a batalha contra { $name }. Ela está no seu histórico.
notice_practice_ended = Foi um treino, que não conta pontos. “back” volta à sua partida.
notice_odds_hidden = As chances estão ocultas.
notice_assisted = Esta partida teve ajuda, então fica fora dos recordes.
notice_no_fresh_fleet = Não foi achada outra frota compatível com esses tiros, então esta é a mesma.
notice_back_in_game = De volta à sua partida.
notice_back_in_review = O treino acabou, e a análise voltou à tela.
notice_history_cleared = { $games ->
    [0] Nenhuma partida apagada.
    [one] { $games } partida apagada.
   *[other] { $games } partidas apagadas.
}
notice_history_hidden = O histórico está oculto, mas ainda não foi possível remover { n_games }.
notice_exported = Cópia da { name_of_game } exportada para { $path }
notice_imported = { $path } foi aberto para você ver. Sua partida continua como estava.
notice_backed_up = Backup de tudo, com { n_games } no histórico, gravado em { $path }
notice_set = { $setting } agora é { $value }.

notice_new_game_of_two = Nova partida: { $game }. Não olhe agora, { $name }. { $state }
notice_new_game = Nova partida: { $game }. { $state }
notice_layout_was_seen = Sua última disposição está no tabuleiro, e { $name } já a viu: mova os navios ou use “random”.
notice_placed = { $left ->
    [0] Você pôs { ship_placed }. A frota está pronta para começar.
    [one] Você pôs { ship_placed }. Falta { $left } navio.
   *[other] Você pôs { ship_placed }. Faltam { $left } navios.
}
notice_no_ship_matches = Nenhum navio seu corresponde.
notice_curtain = A cortina está fechada. Não olhe agora, { $other }. É a vez de { $name } posicionar, depois de “ready”.
notice_enemy_sealed = A frota inimiga está lacrada, e os navios não podem se mover.
notice_fleet_ready = A frota de { $name } está pronta.
notice_your_turn = É sua vez.
notice_turn = É a vez de { $name }.
notice_rematch_offered = Você propôs revanche a { $name }.
notice_no_handicap = Ninguém tem vantagem.
notice_avatar = Você joga como { $avatar ->
    [otter] a lontra
    [puffin] o papagaio-do-mar
    [octopus] o polvo
    [walrus] a morsa
    [cat] o gato
    [bear] o urso
    [whale] a baleia
   *[fox] a raposa
}.
