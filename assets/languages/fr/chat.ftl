chat_box = Votre message
chat_send = Envoyer
chat_close = Fermer le tchat
chat_empty = Aucun message. Souhaitez bonne chance à { $name }.
chat_muted = Ce que dit { $name } est masqué.
chat_unread = { $lines ->
    [one] { $lines } non lu
   *[other] { $lines } non lus
}
