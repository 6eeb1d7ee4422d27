chat_box = Scrivi qualcosa
chat_send = Invia
chat_close = Chiudi la chat
chat_empty = Ancora nessun messaggio. Augura buona fortuna a { $name }.
chat_muted = I messaggi di { $name } sono nascosti.
chat_unread = { $lines } da leggere
