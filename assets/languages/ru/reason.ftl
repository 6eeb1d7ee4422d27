reason_in_log = Почему: { $reason }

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
    [won] { rival_title } сдаётся через { turn_count }, когда бой ещё толком не начался.
    [lost] Вы сдались через { turn_count }: слишком рано, чтобы отличить умение от удачи.
   *[named] { rival_title } сдаётся игроку { $winner } через { turn_count }, когда бой ещё толком не начался.
}
reason_surrender = { $side ->
    [won] { rival_title } сдаётся, имея на плаву { reason_ships_afloat }. У вас — { $kept }.
    [lost] Вы сдались, имея на плаву { reason_ships_afloat }. У { rival.gen } — { $kept }.
   *[named] { rival_title } сдаётся, имея на плаву { reason_ships_afloat }. У игрока { $winner } — { $kept }.
}
reason_flagship = { $side ->
    [lost] Всё решал{ ship.ending } ваш{ ship.ending } { ship }: { rival } находит цель { $found }-м выстрелом и топит { $sunk }-м.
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
    [lost] { rival_title } лучше выбирает цели: умение { $better } против { $worse } у вас.
   *[named] { $winner } лучше выбирает цели: умение { $better } против { $worse } у { rival.gen }.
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
    [lost] Ваши корабли стояли слишком тесно: { $ships } из них { rival } находит, добивая другие.
   *[named] Корабли { rival.gen } стояли слишком тесно: { $ships } из них { $winner } находит, добивая другие.
}
reason_last_ship = { $side ->
    [won] Вас выручил{ ship.ending } { ship }: потопив всех остальных, { rival } тратит впустую { n_shots } подряд.
    [lost] { ship_title } { rival.gen } ускользал{ ship.ending }: потопив всех остальных, вы потратили впустую { n_shots } подряд.
   *[named] { ship_title } игрока { $winner } ускользал{ ship.ending }: потопив всех остальных, { rival } тратит впустую { n_shots } подряд.
}
reason_hidden = Флот { rival.gen } стоял там, где вы ищете поздно: у вас на { reason_hits } меньше обычного.
reason_firepower = { $side ->
    [won] У вас было больше пушек: по выстрелам { $more } против { $fewer } у { rival.gen }.
    [lost] У { rival.gen } было больше пушек: по выстрелам { $more } против { $fewer } у вас.
   *[named] У игрока { $winner } было больше пушек: по выстрелам { $more } против { $fewer } у { rival.gen }.
}
reason_weapons = { $side ->
    [won] Ваше оружие сработало лучше: по попаданиям { $more } против { $fewer } у { rival.gen }.
    [lost] Оружие { rival.gen } сработало лучше: по попаданиям { $more } против { $fewer } у вас.
   *[named] Оружие игрока { $winner } сработало лучше: по попаданиям { $more } против { $fewer } у { rival.gen }.
}
reason_finds = { $side ->
    [won] К { $shot }-му выстрелу вы нашли все корабли, а { rival.dat } оставалось найти ещё { $unfound }.
    [lost] К { $shot }-му выстрелу { rival } находит все ваши корабли, а вам остаётся найти ещё { $unfound }.
   *[named] К { $shot }-му выстрелу { $winner } находит все корабли, а { rival.dat } остаётся найти ещё { $unfound }.
}
reason_margin = { $side ->
    [won] Одной причины нет: вы успели раньше, опередив { rival.gen } на { reason_hits }.
    [lost] Одной причины нет: { rival } успевает раньше, опередив вас на { reason_hits }.
   *[named] Одной причины нет: { $winner } успевает раньше, опередив { rival.gen } на { reason_hits }.
}

reason_gave_up = Вы сдались через { turn_count }, а на плаву ещё { reason_ships_afloat }.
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
    [1] Одной причины нет, а двух промахов подряд у вас не было.
   *[other] Одной причины нет: самый долгий поиск занял { n_misses } подряд.
}
