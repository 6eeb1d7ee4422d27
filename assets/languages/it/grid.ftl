grid_name = { $who ->
    [you] La tua griglia
    [enemy] Griglia nemica
   *[named] Griglia di { $name }
}
grid_cell = { $who ->
    [you] Tua { $cell }
    [enemy] { $cell } nemica
   *[named] { $cell } di { $name }
}, { $state ->
    [sunk] { ship }, affondat{ ship.ending }
    [ship_hit] { ship }, colpit{ ship.ending }
    [ship] { ship }
    [hit] colpito
    [miss] acqua
    [near] acqua, vicino
    [range] acqua, distanza { $number }
    [ring] { $number ->
        [one] nessun tiro, su un anello
       *[other] nessun tiro, su { $number } anelli
    }
    [sighted] nessun tiro, c’è una nave
    [land] terra
    [empty] vuota
    [water] mare
    [contact] nessun tiro, in un contatto sonar
   *[unknown] nessun tiro
}{ $note ->
    [water] , annotata come acqua
    [ship] , annotata come nave
   *[none] {""}
}

grid_ship = { $who ->
    [you] { ship.your_title }
    [enemy] { ship_title } nemic{ ship.ending }
   *[named] { ship_title } di { $name }
}, lunghezza { $length }, { $state ->
    [afloat] a galla
    [sunk] affondat{ ship.ending }
   *[docked] al molo
}
grid_chance = { $exact ->
    [yes] { $cell }: { $percent }%
   *[no] { $cell }: circa { $percent }%
}
grid_ship_hits = { $hits ->
    [one] { $hits } centro
   *[other] { $hits } centri
}
grid_flagship = { $who ->
    [you] La tua ammiraglia è { ship.the }
    [enemy] L’ammiraglia nemica è { ship.the }
   *[named] L’ammiraglia di { $name } è { ship.the }
}
