chat_box = Diga algo
chat_send = Enviar
chat_close = Fechar o chat
chat_empty = Ninguém disse nada ainda. Deseje boa sorte a { $name }.
chat_muted = O que { $name } diz não é mostrado.
chat_unread = { $lines ->
    [0] { $lines } não lidas
    [one] { $lines } não lida
   *[other] { $lines } não lidas
}
