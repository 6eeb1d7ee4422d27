lobby_opening = Preparazione dell’invito…
lobby_calling_note = La partita inizia appena l’host risponde. Fino ad allora la chiamata continua.
lobby_meanwhile = Intanto gioca ad altro
lobby_leave = Lascia
lobby_no_connection = Senza connessione
lobby_waiting = In attesa di un amico
lobby_calling = Chiamata all’host
lobby_setting_up = Preparativi con { $name }
lobby_knock = { $name } chiede di unirsi, dalla tua rete locale.
lobby_accept = Accetta
lobby_decline = Rifiuta
lobby_kde = In KDE Naval Battle, chi inviti sceglie dal menu Partita di connettersi a una partita, e inserisce:
lobby_hostname = Nome host
lobby_port = Porta
lobby_kde_copied =
    Nome host: { $host }
    Porta: { $port }
    { $invitation }
lobby_invitation = Manda questo invito con l’app che vuoi. Chi lo riceve lo incolla in Partita › Unisciti.
lobby_copy = Copia
lobby_copied = Copiato.
lobby_privacy = Chi può vedere?
lobby_friend = Sfidante
lobby_versus = vs
