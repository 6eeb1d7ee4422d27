desktop_window_title = Batalha Naval
desktop_alert_title = Batalha Naval
desktop_file_filter = Battleship
desktop_needs_console = Para --text, arena e --help, baixe o battleship-console e execute-o em um terminal.

desktop_no_display =
    O Battleship não encontrou uma tela para abrir a janela.
    Para jogar em um terminal, execute “{ $command }”.
desktop_no_opengl =
    O Battleship não conseguiu iniciar o OpenGL 2.0, necessário para a janela.
    Instale ou atualize o driver de vídeo, ou jogue em um terminal com “{ $command }”.
desktop_no_window =
    O Battleship não conseguiu abrir a janela.
    Para jogar em um terminal, execute “{ $command }”.
desktop_panic =
    O Battleship parou por causa de um erro interno.
    Abra-o de novo para continuar da última jogada salva.
desktop_background_panic =
    Uma parte do Battleship parou por causa de um erro interno.
    Se o som ou as dicas não voltarem, abra o jogo de novo.
desktop_failure_log = Os detalhes estão em { $path }
desktop_failure_cause = Causa: { $cause }

desktop_not_a_file = não é um arquivo comum
desktop_loopback_only = --loopback só permite 127.0.0.1
