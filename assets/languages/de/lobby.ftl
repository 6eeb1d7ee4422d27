lobby_opening = Einladung wird erstellt …
lobby_calling_note = Die Partie beginnt, sobald der Host antwortet. Bis dahin läuft die Anfrage weiter.
lobby_meanwhile = Solange etwas anderes spielen
lobby_leave = Gehen
lobby_no_connection = Keine Verbindung
lobby_waiting = Warten auf den Gast
lobby_calling = Anfrage beim Host
lobby_setting_up = Verbinden mit { $name }
lobby_knock = { $name } möchte aus deinem lokalen Netz beitreten.
lobby_accept = Annehmen
lobby_decline = Ablehnen
lobby_kde = In KDE Naval Battle wählt die Gegenseite im Menü „Spiel“ das Verbinden und trägt ein:
lobby_hostname = Hostname
lobby_port = Port
lobby_kde_copied =
    Hostname: { $host }
    Port: { $port }
    { $invitation }
lobby_invitation = Verschick diese Einladung per Messenger. Die Gegenseite fügt sie unter Spiel › Beitreten ein.
lobby_copy = Kopieren
lobby_copied = Kopiert.
lobby_privacy = Wer sieht was?
lobby_friend = Dein Gast
lobby_versus = vs.
