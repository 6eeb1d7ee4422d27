grid_name = { $who ->
    [you] Ваше поле
    [enemy] Поле противника
   *[named] Поле игрока { $name }
}
grid_cell = { $who ->
    [you] { $cell } у вас
    [enemy] { $cell } у противника
   *[named] { $cell } у игрока { $name }
}, { $state ->
    [sunk] { ship }, убит{ ship.ending }
    [ship_hit] { ship }, ранен{ ship.ending }
    [ship] { ship }
    [hit] ранен
    [miss] мимо
    [near] мимо, рядом
    [range] мимо, дистанция { $number }
    [ring] { $number ->
        [1] не обстреляна, на кольце
        [one] не обстреляна, на { $number } кольце
        [few] не обстреляна, на { $number } кольцах
        [many] не обстреляна, на { $number } кольцах
       *[other] не обстреляна, на { $number } кольца
    }
    [sighted] не обстреляна, здесь корабль
    [land] суша
    [empty] пусто
    [water] вода
    [contact] не обстреляна, в зоне контакта сонара
   *[unknown] не обстреляна
}{ $note ->
    [water] , заметка: вода
    [ship] , заметка: корабль
   *[none] {""}
}

grid_ship = { $who ->
    [you] Ваш{ ship.ending } { ship }
    [enemy] { ship_title } противника
   *[named] { ship_title } игрока { $name }
}, длина { $length }, { $state ->
    [afloat] на плаву
    [sunk] убит{ ship.ending }
   *[docked] в доке
}
grid_chance = { $exact ->
    [yes] { $cell }: { $percent }%
   *[no] { $cell }: около { $percent }%
}
grid_ship_hits = { n_hits }
grid_flagship = { $who ->
    [you] Ваш флагман — { ship }
    [enemy] Флагман противника — { ship }
   *[named] Флагман игрока { $name } — { ship }
}
