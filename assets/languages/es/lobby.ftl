lobby_opening = Preparando la invitación…
lobby_calling_note = La partida empieza en cuanto responda el anfitrión. Hasta entonces, la llamada sigue.
lobby_meanwhile = Jugar a otra cosa mientras tanto
lobby_leave = Salir
lobby_no_connection = Sin conexión
lobby_waiting = Esperando a tu rival
lobby_calling = Llamando al anfitrión
lobby_setting_up = Conectando con { $name }
lobby_knock = { $name } pide unirse desde tu red local.
lobby_accept = Aceptar
lobby_decline = Rechazar
lobby_kde = En KDE Naval Battle, tu rival elige Juego › Conectar al juego, y escribe:
lobby_hostname = Servidor
lobby_port = Puerto
lobby_kde_copied =
    Servidor: { $host }
    Puerto: { $port }
    { $invitation }
lobby_invitation = Envía esta invitación por mensaje. Tu rival la pega en Juego › Unirse a partida.
lobby_copy = Copiar
lobby_copied = Copiada.
lobby_privacy = ¿Quién lo ve?
lobby_friend = Tu rival
lobby_versus = vs.
