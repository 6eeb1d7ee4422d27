seal_about = Prima del tuo primo tiro, il nemico ha sigillato la flotta con questa impronta. Se poi una nave si fosse spostata, la flotta mostrata alla fine non corrisponderebbe.
seal_fingerprint = Impronta (SHA-256)
seal_fleet_and_salt = La flotta e un salt casuale
seal_check = Verifica tu
seal_copy = Copia
seal_later = A fine battaglia, la flotta viene mostrata qui e verificata.
seal_own_ships = Neanche il nemico vede mai le tue navi: conosce solo l’esito dei propri tiri.
