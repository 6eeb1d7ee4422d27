dock_title = Muelle
dock_waiting = { $count ->
    [0] vacío
   *[other] { $count } por colocar
}
dock_length = { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}
dock_ship = Muelle, { ship }
dock_weapons = Los barcos llevan armas, y cada arma se hunde con su barco.
dock_placed = { $placed } de { $count } colocados

dock_aground = Encalla
dock_crosses = Cruza { ship.the }
dock_touches = Toca { ship.the }
dock_sticks_out = Se sale del tablero
