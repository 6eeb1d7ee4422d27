dock_title = Molo
dock_waiting = { $count ->
    [0] vuoto
   *[other] { $count } da schierare
}
dock_length = { $count ->
    [one] { $count } casella
   *[other] { $count } caselle
}
dock_ship = Molo, { ship }
dock_weapons = Ogni arma è a bordo di una nave e affonda con essa.
dock_placed = { $placed } su { $count } in mare

dock_aground = Si incaglia
dock_crosses = Urta { ship.the }
dock_touches = Tocca { ship.the }
dock_sticks_out = Esce dalla griglia
