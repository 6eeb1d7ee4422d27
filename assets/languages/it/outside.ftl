entry-name = Battaglia navale
entry-comment = Affonda la flotta del computer prima che affondi la tua
entry-keywords = navi;flotta;navale;mare;battaglia;salva;affondato;battleship;

loader-title = Battaglia navale
loader-loading = Caricamento…
loader-no-webgl = Questo gioco richiede WebGL, che in questo browser manca o è disattivato. Attiva l’accelerazione grafica nelle sue impostazioni, o prova un altro browser.
loader-failed = Il gioco non si è caricato, o si è fermato. Riprenderà dalla tua ultima mossa salvata.
loader-reload = Ricarica la pagina
