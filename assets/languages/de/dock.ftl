dock_title = Dock
dock_waiting = { $count ->
    [0] leer
   *[other] noch { $count }
}
dock_length = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}
dock_ship = Dock, { ship }
dock_weapons = Schiffe tragen Waffen, und eine Waffe sinkt mit ihrem Schiff.
dock_placed = { $placed } von { $count } gesetzt

dock_aground = Läuft auf Grund
dock_crosses = Kreuzt { ship.den }
dock_touches = Berührt { ship.den }
dock_sticks_out = Ragt über den Rand
