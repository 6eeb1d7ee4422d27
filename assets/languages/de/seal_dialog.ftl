seal_about = Vor deinem ersten Schuss hat der Gegner seine Flotte mit diesem Fingerabdruck versiegelt. Hätte sich seither ein Schiff bewegt, würde die am Ende gezeigte Flotte nicht dazu passen.
seal_fingerprint = Fingerabdruck (SHA-256)
seal_fleet_and_salt = Die Flotte und ein zufälliger Salt
seal_check = Prüf es selbst
seal_copy = Kopieren
seal_later = Nach dem Gefecht wird die Flotte hier gezeigt und geprüft.
seal_own_ships = Auch der Gegner sieht deine Schiffe nie: Er erfährt nur die Ergebnisse seiner Schüsse.
