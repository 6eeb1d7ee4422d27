chat_box = Napisz coś
chat_send = Wyślij
chat_close = Zamknij czat
chat_empty = Na razie cisza. Życz powodzenia graczowi { $name }.
chat_muted = Wiadomości gracza { $name } są ukryte.
chat_unread = nieprzeczytane: { $lines }
