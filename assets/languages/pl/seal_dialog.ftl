seal_about = Przed twoim pierwszym strzałem wróg zapieczętował swoją flotę tym odciskiem. Gdyby potem przestawił okręt, flota pokazana na końcu nie zgadzałaby się z nim.
seal_fingerprint = Odcisk (SHA-256)
seal_fleet_and_salt = Flota i losowa sól
seal_check = Sprawdź samodzielnie
seal_copy = Kopiuj
seal_later = Po bitwie flota zostanie tu pokazana i sprawdzona.
seal_own_ships = Wróg też nie widzi twoich okrętów: zna tylko wyniki własnych strzałów.
