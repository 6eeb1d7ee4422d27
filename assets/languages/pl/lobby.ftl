lobby_opening = Przygotowywanie zaproszenia…
lobby_calling_note = Gra zacznie się, gdy tylko gospodarz odpowie. Do tego czasu trwa łączenie.
lobby_meanwhile = Zagraj tymczasem w coś innego
lobby_leave = Opuść
lobby_no_connection = Brak połączenia
lobby_waiting = Czekasz na rywala
lobby_calling = Łączenie z gospodarzem
lobby_setting_up = Łączenie z graczem { $name }
lobby_knock = { $name } z sieci lokalnej chce dołączyć.
lobby_accept = Przyjmij
lobby_decline = Odrzuć
lobby_kde = W KDE Naval Battle druga osoba wybiera Gra › Połącz z grą i wpisuje:
lobby_hostname = Host
lobby_port = Port
lobby_kde_copied =
    Host: { $host }
    Port: { $port }
    { $invitation }
lobby_invitation = Wyślij to zaproszenie dowolnym komunikatorem. Druga osoba wkleja je w menu Gra › Dołącz do gry.
lobby_copy = Kopiuj
lobby_copied = Skopiowano.
lobby_privacy = Kto co widzi?
lobby_friend = Twój rywal
lobby_versus = vs
