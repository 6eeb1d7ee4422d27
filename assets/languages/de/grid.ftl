grid_name = { $who ->
    [you] Dein Spielfeld
    [enemy] Spielfeld des Gegners
   *[named] Spielfeld von { $name }
}
grid_cell = { $who ->
    [you] { $cell } bei dir
    [enemy] { $cell } beim Gegner
   *[named] { $cell } bei { $name }
}, { $state ->
    [sunk] { ship }, versenkt
    [ship_hit] { ship }, Treffer
    [ship] { ship }
    [hit] Treffer
    [miss] Fehlschuss
    [near] Fehlschuss, nah dran
    [range] Fehlschuss, Abstand { $number }
    [ring] { $number ->
        [one] nicht beschossen, auf einem Ring
       *[other] nicht beschossen, auf { $number } Ringen
    }
    [sighted] nicht beschossen, Schiff gesichtet
    [land] Land
    [empty] leer
    [water] Wasser
    [contact] nicht beschossen, in einem Sonarkontakt
   *[unknown] nicht beschossen
}{ $note ->
    [water] , als Wasser notiert
    [ship] , als Schiff notiert
   *[none] {""}
}

grid_ship = { $who ->
    [you] Dein { ship }
    [enemy] { ship } des Gegners
   *[named] { ship } von { $name }
}, Länge { $length }, { $state ->
    [afloat] über Wasser
    [sunk] versenkt
   *[docked] im Dock
}
grid_chance = { $exact ->
    [yes] { $cell }: { $percent } %
   *[no] { $cell }: etwa { $percent } %
}
grid_ship_hits = { $hits } Treffer
grid_flagship = { $who ->
    [you] Dein Flaggschiff ist { ship.der }
    [enemy] Das Flaggschiff des Gegners ist { ship.der }
   *[named] Das Flaggschiff von { $name } ist { ship.der }
}
