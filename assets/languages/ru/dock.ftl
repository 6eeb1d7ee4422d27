dock_title = Док
dock_waiting = { $count ->
    [0] пусто
   *[other] ещё { $count }
}
dock_length = { n_count_cells }
dock_ship = Док, { ship }
dock_weapons = Оружие стоит на кораблях и тонет вместе с ними.
dock_placed = { $placed } из { $count } на поле

dock_aground = Сядет на мель
dock_crosses = Пересекает { ship.acc }
dock_touches = Касается { ship.gen }
dock_sticks_out = Выходит за поле
