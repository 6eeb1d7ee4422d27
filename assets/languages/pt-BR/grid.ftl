grid_name = { $who ->
    [you] Seu tabuleiro
    [enemy] Tabuleiro inimigo
   *[named] Tabuleiro de { $name }
}
grid_cell = { $who ->
    [you] Sua { $cell }
    [enemy] { $cell } do inimigo
   *[named] { $cell } de { $name }
}, { $state ->
    [sunk] { ship }, afundado
    [ship_hit] { ship }, atingido
    [ship] { ship }
    [hit] acerto
    [miss] tiro na água
    [near] tiro na água, perto
    [range] tiro na água, distância { $number }
    [ring] { $number ->
        [one] sem tiro, em um anel
       *[other] sem tiro, em { $number } anéis
    }
    [sighted] sem tiro, tem navio
    [land] terra
    [empty] vazia
    [water] água
    [contact] sem tiro, em um contato do sonar
   *[unknown] sem tiro
}{ $note ->
    [water] , anotada como água
    [ship] , anotada como navio
   *[none] {""}
}

grid_ship = { $who ->
    [you] Seu { ship }
    [enemy] { ship_title } inimigo
   *[named] { ship_title } de { $name }
}, { n_length }, { $state ->
    [afloat] à tona
    [sunk] afundado
   *[docked] na doca
}
grid_chance = { $exact ->
    [yes] { $cell }: { $percent }%
   *[no] { $cell }: cerca de { $percent }%
}
grid_ship_hits = { n_hits }
grid_flagship = { $who ->
    [you] Sua capitânia é o { ship }
    [enemy] A capitânia inimiga é o { ship }
   *[named] A capitânia de { $name } é o { ship }
}
