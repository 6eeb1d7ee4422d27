refusal_grid_range = { LETTERS() ->
    [columns] столбцы идут от А до { $letter }, ряды — от 1 до { $number }
   *[rows] ряды идут от А до { $letter }, столбцы — от 1 до { $number }
}
refusal_off_grid = клетка { $cell } вне поля
refusal_sticks_out = { $placed } выйдет за поле
refusal_aground = { $placed } сядет на мель на { $land }
refusal_crosses = { $placed } пересечёт { ship_placed.acc }
refusal_touches = { $placed } заденет { ship_placed.acc }
refusal_not_in_fleet = в этом флоте нет { ship.gen }
refusal_none_left = в доке больше нет { ship.gen }
refusal_no_ship_at = на { $cell } нет вашего корабля
refusal_incomplete = флот расставлен не весь
refusal_no_room = не нашлось места ({ $ships })
refusal_already_fired = по { $cell } уже стреляли
refusal_land = на { $cell } суша
refusal_known_empty = клетка { $cell } рядом с убитым кораблём, там пусто
refusal_found_empty = уже известно, что на { $cell } пусто
refusal_guns_only = в этих правилах нет оружия
refusal_not_carried = в этом флоте нет { ship.gen }, а значит, и { weapon.gen }
refusal_weapon_lost = ваш{ ship.ending } { ship } на дне, и { weapon.gen } больше нет
refusal_too_little_charge = { weapon } стоит { n_price }, а у вас { $charge }
refusal_torpedo_misfit = торпеда должна идти от края вглубь поля
refusal_misfit = { weapon } на { $cell } выйдет за поле
refusal_nothing_in_reach = { weapon } на { $cell } не заденет ни одной клетки, по которой можно стрелять
refusal_repeated = клетка { $cell } указана в залпе дважды
refusal_wrong_volley = выстрелов в этом ходу должно быть { $due }, а не { $given }
refusal_out_of_turn = это ход вне очереди
refusal_wrong_cells = ответ не о тех клетках, по которым стреляли
refusal_impossible = никакой флот не дал бы такого ответа для { $cell }
refusal_over = бой окончен
refusal_sticks_out_remedy = длина корабля — { n_length }, а { $range }
refusal_aground_remedy = ставьте корабль на воду
refusal_crosses_remedy = сдвиньте один из кораблей
refusal_touches_remedy = по этим правилам корабли не касаются даже углами
refusal_not_in_fleet_remedy = в нём есть { $ships }
refusal_none_left_remedy = сдвиньте или уберите такой корабль с поля
refusal_no_ship_at_remedy = их места покажет «list»
refusal_incomplete_remedy = в доке ещё { $ships }
refusal_no_room_remedy = сдвиньте или уберите корабль либо очистите поле
refusal_cell_remedy = выберите другую клетку
refusal_guns_only_remedy = партию с оружием начнёт «init 10 classic alternate arsenal»
refusal_weapon_remedy = выберите другое оружие или обычный выстрел
refusal_too_little_charge_remedy = каждый обычный промах и каждое попадание по вам дают один заряд
refusal_torpedo_misfit_remedy = укажите крайнюю клетку, например «torpedo В1»
refusal_misfit_remedy = цельтесь дальше от края
refusal_land_remedy = стреляйте по воде
refusal_repeated_remedy = укажите каждую клетку один раз
refusal_wrong_volley_remedy = { $due ->
    [1] укажите одну клетку
   *[other] укажите все клетки в одной строке через пробел
}
refusal_over_remedy = новый начнёт «new»
