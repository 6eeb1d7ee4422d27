entry-name = Batalha Naval
entry-comment = Afunde a frota do computador antes que ele afunde a sua
entry-keywords = navios;frota;naval;mar;batalha;salva;tabuleiro;battleship;

loader-title = Batalha Naval
loader-loading = Carregando…
loader-no-webgl = Este jogo precisa de WebGL, que este navegador não tem ou desativou. Ative a aceleração gráfica nas configurações dele ou tente outro navegador.
loader-failed = O jogo não carregou ou parou. Ele continua da sua última jogada salva.
loader-reload = Recarregar a página
