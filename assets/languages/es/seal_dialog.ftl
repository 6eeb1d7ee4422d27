seal_about = Antes de tu primer disparo, el enemigo selló su flota con esta huella. Si un barco se hubiera movido, la flota mostrada al final no coincidiría con ella.
seal_fingerprint = Huella (SHA-256)
seal_fleet_and_salt = La flota y una sal aleatoria
seal_check = Compruébalo tú
seal_copy = Copiar
seal_later = Al terminar la batalla, la flota se muestra aquí y se comprueba.
seal_own_ships = El enemigo tampoco ve nunca tus barcos: solo conoce el resultado de sus disparos.
