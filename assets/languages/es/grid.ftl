grid_name = { $who ->
    [you] Tu tablero
    [enemy] Tablero enemigo
   *[named] Tablero de { $name }
}
grid_cell = { $who ->
    [you] Tu { $cell }
    [enemy] { $cell } del enemigo
   *[named] { $cell } de { $name }
}, { $state ->
    [sunk] { ship }, hundid{ ship.ending }
    [ship_hit] { ship }, tocad{ ship.ending }
    [ship] { ship }
    [hit] tocado
    [miss] disparo al agua
    [near] disparo al agua, cerca
    [range] disparo al agua, distancia { $number }
    [ring] { $number ->
        [one] sin disparar, en un anillo
       *[other] sin disparar, en { $number } anillos
    }
    [sighted] sin disparar, con barco
    [land] tierra
    [empty] vacía
    [water] agua
    [contact] sin disparar, en un contacto de sonar
   *[unknown] sin disparar
}{ $note ->
    [water] , anotada como agua
    [ship] , anotada como barco
   *[none] {""}
}

grid_ship = { $who ->
    [you] Tu { ship }
    [enemy] { ship_title } enemig{ ship.ending }
   *[named] { ship_title } de { $name }
}, { $length ->
    [one] { $length } casilla
   *[other] { $length } casillas
}, { $state ->
    [afloat] a flote
    [sunk] hundid{ ship.ending }
   *[docked] en el muelle
}
grid_chance = { $exact ->
    [yes] { $cell }: { $percent } %
   *[no] { $cell }: cerca del { $percent } %
}
grid_ship_hits = { $hits ->
    [one] { $hits } impacto
   *[other] { $hits } impactos
}
grid_flagship = { $who ->
    [you] Tu buque insignia es { ship.the }
    [enemy] El buque insignia enemigo es { ship.the }
   *[named] El buque insignia de { $name } es { ship.the }
}
