reason_in_log = Почему? { $reason }

reason_hits = { n_hits }
reason_ships_afloat = { $afloat ->
    [one] { $afloat } корабль
    [few] { $afloat } корабля
    [many] { $afloat } кораблей
   *[other] { $afloat } корабля
}

reason_forfeit = { rival_title } нарушает правила и получает техническое поражение.
reason_cheated = { rival_title } нарушает правила, поэтому поражение не засчитано.
reason_early_surrender = { $side ->
    [won] { rival_title } сдаётся после { turn_count.gen }, когда бой ещё толком не начался.
    [lost] Вы сдались после { turn_count.gen }: слишком рано, чтобы отличить умение от удачи.
   *[named] { rival_title } сдаётся игроку { $winner } после { turn_count.gen }, когда бой ещё толком не начался.
}
reason_surrender = { $side ->
    [won] { rival_title } сдаётся, имея на плаву { reason_ships_afloat }. У вас — { $kept }.
    [lost] Вы сдались, имея на плаву { reason_ships_afloat }. У { rival.gen } — { $kept }.
   *[named] { rival_title } сдаётся, имея на плаву { reason_ships_afloat }. У игрока { $winner } — { $kept }.
}
reason_flagship = { $side ->
    [lost] Всё решал{ ship.ending } ваш{ ship.ending } { ship }: { rival.dat } удалось найти цель { $found }-м выстрелом и потопить { $sunk }-м.
   *[won] Всё решал{ ship.ending } { ship } { rival.gen }: вы нашли цель { $found }-м выстрелом и потопили { $sunk }-м.
}
reason_held_out = Вы выдержали { turn_count } { rival.gen }, сохранив { reason_ships_afloat }.
reason_out_of_turns = Вы истратили { turn_count }, а на плаву ещё { reason_ships_afloat }{ $mistakes ->
    [0] , хотя слабых ходов не было.
   *[other] . Слабых ходов: { $mistakes }.
}

reason_first_move = { $side ->
    [won] Всё решил первый ход: { rival.dat } не хватило одного попадания.
    [lost] Вам не хватило одного попадания, а первый ход был у { rival.gen }.
   *[named] До победы { rival.dat } не хватило одного попадания, а первый ход был у игрока { $winner }.
}
reason_aim = { $side ->
    [won] Вы лучше выбирали цели: умение { $better } против { $worse } у { rival.gen }.
    [lost] У { rival.gen } выбор целей был лучше: умение { $better } против { $worse } у вас.
   *[named] У игрока { $winner } выбор целей был лучше: умение { $better } против { $worse } у { rival.gen }.
}
reason_winners_luck = { $side ->
    [won] Вам повезло: на { reason_hits } больше, чем обещали шансы.
    [lost] Повезло { rival.dat }: на { reason_hits } больше, чем обещали шансы.
   *[named] Повезло игроку { $winner }: на { reason_hits } больше, чем обещали шансы.
}
reason_losers_luck = { $side ->
    [lost] Вам не повезло: на { reason_hits } меньше, чем обещали шансы.
   *[won] Не повезло { rival.dat }: на { reason_hits } меньше, чем обещали шансы.
}
reason_neighbours = { $side ->
    [won] Корабли { rival.gen } стояли слишком тесно: { $ships } из них вы нашли, добивая другие.
    [lost] Ваши корабли стояли слишком тесно: { $ships } из них { rival.dat } удалось найти, добивая другие.
   *[named] Корабли { rival.gen } стояли слишком тесно: { $ships } из них игроку { $winner } удалось найти, добивая другие.
}
reason_last_ship = { $side ->
    [won] Вас выручил{ ship.ending } { ship }: других кораблей не осталось, а у { rival.gen } { n_shots } подряд — мимо.
    [lost] { ship_title } { rival.gen } ускользал{ ship.ending }: других кораблей не осталось, а у вас { n_shots } подряд — мимо.
   *[named] { ship_title } игрока { $winner } ускользал{ ship.ending }: других кораблей не осталось, а у { rival.gen } { n_shots } подряд — мимо.
}
reason_hidden = Флот { rival.gen } стоял там, куда вы стреляете под конец: у вас на { reason_hits } меньше обычного.
reason_firepower = { $side ->
    [won] У вас было больше пушек, чем у { rival.gen }: по выстрелам { $more }:{ $fewer }.
    [lost] У { rival.gen } было больше пушек, чем у вас: по выстрелам { $more }:{ $fewer }.
   *[named] У игрока { $winner } было больше пушек, чем у { rival.gen }: по выстрелам { $more }:{ $fewer }.
}
reason_weapons = { $side ->
    [won] Ваше оружие сработало лучше, чем у { rival.gen }: по попаданиям { $more }:{ $fewer }.
    [lost] Оружие { rival.gen } сработало лучше вашего: по попаданиям { $more }:{ $fewer }.
   *[named] Оружие игрока { $winner } сработало лучше, чем у { rival.gen }: по попаданиям { $more }:{ $fewer }.
}
reason_finds = { $side ->
    [won] К { $shot }-му выстрелу вы нашли все корабли, а { rival.dat } оставалось найти ещё { $unfound }.
    [lost] К { $shot }-му выстрелу { rival.dat } удалось найти все ваши корабли, а вам оставалось найти ещё { $unfound }.
   *[named] К { $shot }-му выстрелу игроку { $winner } удалось найти все корабли, а { rival.dat } оставалось найти ещё { $unfound }.
}
reason_margin = { $side ->
    [won] Явной причины нет: вы просто опередили { rival.gen } на { reason_hits }.
    [lost] Явной причины нет: вы просто отстали от { rival.gen } на { reason_hits }.
   *[named] Явной причины нет: игроку { $winner } удалось опередить { rival.gen } на { reason_hits }.
}

reason_gave_up = Вы сдались после { turn_count.gen }, а на плаву ещё { reason_ships_afloat }.
# In the genitive, after «из».
reason_moves = { $armed ->
    [yes] { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
   *[no] { $moves ->
        [one] { $moves } выстрела
        [few] { $moves } выстрелов
        [many] { $moves } выстрелов
       *[other] { $moves } выстрела
    }
}
reason_mistakes = Подвёл выбор целей: из { reason_moves } слабых — { $mistakes }.
reason_good_aim = Помог выбор целей: { $good } из { reason_moves } — среди лучших возможных.
reason_lucky = Помогла удача: на { reason_hits } больше, чем обещали шансы.
reason_unlucky = Вам не повезло: на { reason_hits } меньше, чем обещали шансы.
reason_drought = { $misses ->
    [0] Вы ни разу не промахнулись.
    [1] Явной причины нет, а двух промахов подряд у вас не было.
   *[other] Явной причины нет: самый долгий поиск занял { n_misses } подряд.
}
