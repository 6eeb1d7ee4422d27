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
dock_weapons = Le navi portano armi, e ogni arma affonda con la sua nave.
dock_placed = { $placed } su { $count } in mare

dock_aground = Si incaglia
dock_crosses = Incrocia { ship.the }
dock_touches = Tocca { ship.the }
dock_sticks_out = Esce dalla griglia
