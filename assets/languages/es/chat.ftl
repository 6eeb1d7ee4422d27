chat_box = Di algo
chat_send = Enviar
chat_close = Cerrar el chat
chat_empty = Nadie ha dicho nada aún. Deséale suerte a { $name }.
chat_muted = No se muestra lo que dice { $name }.
chat_unread = { $lines } sin leer
