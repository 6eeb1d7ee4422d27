lobby_opening = Préparation de l’invitation…
lobby_calling_note = La partie commence dès que l’hôte répond. D’ici là, l’appel continue.
lobby_meanwhile = Jouer à autre chose en attendant
lobby_leave = Quitter
lobby_no_connection = Pas de connexion
lobby_waiting = En attente d’un ami
lobby_calling = Appel de l’hôte
lobby_setting_up = Préparatifs avec { $name }
lobby_knock = { $name } demande à jouer, depuis votre réseau local.
lobby_accept = Accepter
lobby_decline = Refuser
lobby_kde = Dans KDE Naval Battle, l’autre personne choisit de se connecter à une partie dans le menu Jeu, et saisit :
lobby_hostname = Nom d’hôte
lobby_port = Port
lobby_kde_copied =
    Nom d’hôte : { $host }
    Port : { $port }
    { $invitation }
lobby_invitation = Envoyez cette invitation par messagerie. L’autre personne la colle dans Partie › Rejoindre.
lobby_copy = Copier
lobby_copied = Copié.
lobby_privacy = Qui voit quoi ?
lobby_friend = Adversaire
lobby_versus = vs
