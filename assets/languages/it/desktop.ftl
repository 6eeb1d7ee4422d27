desktop_window_title = Battaglia navale
desktop_alert_title = Battaglia navale
desktop_file_filter = Battaglia navale
desktop_needs_console = Per --text, arena e --help, procurati battleship-console ed eseguilo in un terminale.

desktop_no_display =
    Battaglia navale non trova uno schermo per la sua finestra.
    Per giocare in un terminale, esegui "{ $command }".
desktop_no_opengl =
    Battaglia navale non ha potuto avviare OpenGL 2.0, che serve alla sua finestra.
    Installa o aggiorna il driver grafico, o gioca in un terminale con "{ $command }".
desktop_no_window =
    Battaglia navale non ha potuto aprire la sua finestra.
    Per giocare in un terminale, esegui "{ $command }".
desktop_panic =
    Battaglia navale si è fermata per un errore interno.
    Riavviala per continuare dall’ultima mossa salvata.
desktop_background_panic =
    Una parte di Battaglia navale si è fermata per un errore interno.
    Se l’audio o gli aiuti non tornano, riavvia il gioco.
desktop_failure_log = I dettagli sono in { $path }
desktop_failure_cause = La causa: { $cause }

desktop_not_a_file = non è un file normale
desktop_loopback_only = --loopback consente solo 127.0.0.1
