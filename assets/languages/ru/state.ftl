state_game_one_sided = { $rules }, без ответного огня
state_game_of_two = { $rules }, играют { $one } и { $two }
state_game = { $rules }, против { rival.gen }
state_sealed = Ваш флот опечатан, а противник ещё расставляет свой.
state_abandoned = Бой не доигран.
state_unanswered = Ваш ход ждёт ответа.
state_turn = { $who ->
    [you] Ваш ход: { n_shots }.
    [enemy] Ход противника.
   *[named] Ходит { $name }: { n_shots }.
}
state_won = { $who ->
    [you] Бой выигран.
    [enemy] Бой проигран.
   *[named] В бою побеждает { $name }.
}
state_turns_left = У вас ещё { turn_count }.
state_turns_to_outlast = Нужно выдержать ещё { turn_count }.
state_turn_to_deploy = Флот расставляет { $name }.
state_ready = Ваш флот готов к бою.
state_to_place = Осталось расставить: { $ships }.
state_afloat_of_two = Кораблей на плаву: { $one } — { $first }, { $two } — { $second }.
state_enemy_afloat = Кораблей на плаву у противника: { $enemy }.
state_afloat = Кораблей на плаву: у вас { $own }, у противника { $enemy }.
state_of_board = { $game }. { $state }
state_legend = { $sonar ->
    [yes] # корабль  X ранен  * убит  o мимо  - пусто  ^ суша  ? контакт
   *[no] # корабль  X ранен  * убит  o мимо  - пусто  ^ суша
}
state_legend_ranges = { $far ->
    [yes] 1–9 дистанция промаха  + дальше  ? на кольце
   *[no] 1 промах рядом  ? на кольце
}
state_legend_names = Попадания: { $ships }
state_legend_name = { $initial } { ship }
state_handicap = Фора игрока { $name }: { $aids }.
