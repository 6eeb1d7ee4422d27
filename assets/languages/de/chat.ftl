chat_box = Schreib etwas
chat_send = Senden
chat_close = Chat schließen
chat_empty = Noch ist es still. Wünsch { $name } Glück.
chat_muted = Was { $name } schreibt, wird nicht gezeigt.
chat_unread = { $lines } ungelesen
