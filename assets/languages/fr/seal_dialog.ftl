seal_about = Avant votre premier tir, l’ennemi a scellé sa flotte avec cette empreinte. Si un navire avait bougé depuis, la flotte révélée à la fin n’y correspondrait pas.
seal_fingerprint = Empreinte (SHA-256)
seal_fleet_and_salt = La flotte, et un sel aléatoire
seal_check = Vérifiez vous-même
seal_copy = Copier
seal_later = À la fin de la bataille, la flotte est révélée et vérifiée ici.
seal_own_ships = L’ennemi ne voit jamais vos navires non plus : il ne connaît que le résultat de ses tirs.
