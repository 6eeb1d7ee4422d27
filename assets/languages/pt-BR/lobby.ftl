lobby_opening = Preparando o convite…
lobby_calling_note = A partida começa assim que quem convidou responder. Até lá, a chamada continua.
lobby_meanwhile = Jogar outra coisa enquanto isso
lobby_leave = Sair
lobby_no_connection = Sem conexão
lobby_waiting = Esperando alguém
lobby_calling = Chamando…
lobby_setting_up = Preparando com { $name }
lobby_knock = { $name } pede para entrar, da sua rede local.
lobby_accept = Aceitar
lobby_decline = Recusar
lobby_kde = Na Batalha Naval do KDE, a outra pessoa escolhe Jogo › Conectar ao jogo e preenche:
lobby_hostname = Máquina
lobby_port = Porta
lobby_kde_copied =
    Máquina: { $host }
    Porta: { $port }
    { $invitation }
lobby_invitation = Envie este convite por mensagem. A outra pessoa o cola em Jogo › Entrar num jogo.
lobby_copy = Copiar
lobby_copied = Copiado.
lobby_privacy = Quem pode ver?
lobby_friend = Outra pessoa
lobby_versus = vs.
