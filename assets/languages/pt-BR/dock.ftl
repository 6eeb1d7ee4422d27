dock_title = Doca
dock_waiting = { $count ->
    [0] vazia
    [one] falta { $count }
   *[other] faltam { $count }
}
dock_length = { $count ->
    [one] { $count } casa
   *[other] { $count } casas
}
dock_ship = Doca, { ship }
dock_weapons = Cada arma afunda junto com o navio que a leva.
dock_placed = { $placed } de { $count } no mar

dock_aground = Encalha
dock_crosses = Cruza o { ship }
dock_touches = Encosta no { ship }
dock_sticks_out = Sai do tabuleiro
