dialog_new_game = Novo jogo
dialog_help = Como jogar
dialog_settings = Ajustes
dialog_patterns = Formações
dialog_players = Jogadores
dialog_join = Entrar num jogo
dialog_stats = Estatísticas
dialog_seal = Jogo limpo
dialog_close = Fechar

dialog_unsaved_title = Sair sem salvar?
dialog_unsaved_detail = O jogo não consegue salvar em { $place }: { $cause }. O que mudou desde o último salvamento será perdido.
dialog_unsaved_yes = Sair mesmo assim

dialog_import = Importar uma partida
dialog_restore = Restaurar um backup
dialog_export = Exportar esta partida
dialog_back_up = Fazer backup de tudo

dialog_games = Suas partidas
dialog_surrender_title = Render-se?
dialog_surrender_yes = Render-se agora
dialog_leave_title = Sair de vez?
dialog_leave_surrender = { $away ->
    [yes] Isso é uma rendição. A outra pessoa saberá quando vocês se conectarem de novo.
   *[no] Isso é uma rendição.
}
dialog_leave_harmless = Ninguém ganha nem perde.
dialog_leave_instead = Para voltar depois, basta fechar a janela ou começar outra partida.
dialog_leave_yes = Sair de vez
