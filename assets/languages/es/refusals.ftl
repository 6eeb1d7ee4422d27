refusal_grid_range = { LETTERS() ->
    [columns] las columnas van de la A a la { $letter } y las filas del 1 al { $number }
   *[rows] las filas van de la A a la { $letter } y las columnas del 1 al { $number }
}
refusal_off_grid = { $cell } está fuera del tablero
refusal_sticks_out = { $placed } se saldría del tablero
refusal_aground = { $placed } encallaría en { $land }
refusal_crosses = { $placed } se cruzaría con { ship_placed }
refusal_touches = { $placed } tocaría { ship_placed }
refusal_not_in_fleet = esta flota no tiene { ship.plural }
refusal_none_left = no quedan { ship.plural } por colocar
refusal_no_ship_at = ningún barco tuyo ocupa { $cell }
refusal_incomplete = la flota no está completa
refusal_no_room = no se encontró sitio para { $ships }
refusal_already_fired = ya se disparó a { $cell }
refusal_land = { $cell } es tierra
refusal_known_empty = { $cell } está junto a un barco hundido, así que está vacía
refusal_found_empty = ya se sabe que { $cell } está vacía
refusal_guns_only = estas reglas no tienen armas
refusal_not_carried = esta flota no tiene { ship.plural } para llevar { weapon.the }
refusal_weapon_lost = { weapon.the } se perdió con tu { ship }
refusal_too_little_charge = { weapon.the } cuesta { $price } de carga, y tienes { $charge }
refusal_torpedo_misfit = un torpedo debe entrar por el borde y dirigirse hacia dentro del tablero
refusal_misfit = { weapon.a } en { $cell } se saldría del tablero
refusal_nothing_in_reach = { weapon.a } en { $cell } no alcanzaría ninguna casilla a la que se pueda disparar
refusal_repeated = { $cell } está dos veces en la salva
refusal_wrong_volley = { $due ->
    [one] este turno es de { $due } disparo, no de { $given }
   *[other] este turno es de { $due } disparos, no de { $given }
}
refusal_out_of_turn = eso está fuera de turno
refusal_wrong_cells = el informe no corresponde a las casillas a las que se disparó
refusal_impossible = ninguna flota podría dar esa respuesta para { $cell }
refusal_over = la batalla terminó
refusal_sticks_out_remedy = { $length ->
    [one] mide { $length } casilla, y { $range }
   *[other] mide { $length } casillas, y { $range }
}
refusal_aground_remedy = elige un sitio en el agua
refusal_crosses_remedy = mueve uno de los dos barcos
refusal_touches_remedy = con estas reglas los barcos no se tocan, ni por las esquinas
refusal_not_in_fleet_remedy = tiene { $ships }
refusal_none_left_remedy = mueve o quita un barco de ese tipo ya colocado
refusal_no_ship_at_remedy = «list» muestra dónde están
refusal_incomplete_remedy = coloca { $ships }
refusal_no_room_remedy = mueve o quita un barco, o vacía el tablero
refusal_cell_remedy = elige otra casilla
refusal_guns_only_remedy = «init 10 classic alternate arsenal» empieza una partida que sí las tiene
refusal_weapon_remedy = usa otra arma o un disparo normal
refusal_too_little_charge_remedy = cada fallo normal y cada impacto que recibes te dan 1
refusal_torpedo_misfit_remedy = indica una casilla del borde, como en «torpedo c1»
refusal_misfit_remedy = apunta más adentro
refusal_land_remedy = elige una casilla de mar
refusal_repeated_remedy = indica cada casilla una sola vez
refusal_wrong_volley_remedy = { $due ->
    [1] indica una sola casilla
   *[other] indica todas las casillas en una línea, separadas por espacios
}
refusal_over_remedy = «new» empieza otra
