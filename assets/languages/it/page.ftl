page_storage = questo browser
page_stored_file = { $file } in questo browser

page_storage_full = la memoria è piena
page_storage_full_or_failed = la memoria è piena, o il disco è guasto
page_storage_blocked = la memoria è bloccata
page_storage_silent = la memoria non risponde
page_refused = il browser ha rifiutato
page_has_no_paths = in un browser, sceglilo dal menu Partita
page_needs_relay = a un browser serve un relay
page_cannot_connect = un browser non può stabilire quel tipo di connessione

page_saved = La partita è salvata. Puoi chiudere questa scheda.
page_unsaved = Questo browser non può salvare la partita. Se chiudi la scheda, perdi ciò che non è salvato.
page_no_language = Impossibile scaricare quella lingua. Controlla la connessione e sceglila di nuovo.
page_play_on = Continua
page_copy = Questo browser non permette al gioco di copiare. Il testo è selezionato: copialo tu.
page_paste = Questo browser non permette al gioco di leggere ciò che hai copiato. Incollalo qui.
page_done = Fatto
page_cancel = Annulla
page_ok = OK
