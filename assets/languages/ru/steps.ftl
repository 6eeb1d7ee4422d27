# Who fires and where, before the call.
step_fires = { $who ->
    [you] Вы стреляете по { $cell }
    [enemy] Противник стреляет по { $cell }
   *[named] { $name } стреляет по { $cell }
}
step_miss = { step_fires }: мимо.
step_near = { step_miss } Совсем рядом есть целая палуба.
step_range = { step_miss } До ближайшей целой палубы { $range ->
    [one] { $range } шаг
    [few] { $range } шага
    [many] { $range } шагов
   *[other] { $range } шага
}.
step_named = { step_fires }: ранен{ ship.ending } { $who ->
    [enemy] ваш{ ship.ending } { ship }
   *[other] { ship }
}.
step_hit = { step_fires }: ранен.
step_sunk = { step_fires }: убит{ ship.ending } { $who ->
    [enemy] ваш{ ship.ending } { ship }
   *[other] { ship }
}!
step_weapon = { $who ->
    [you] Вы применяете { weapon.acc } на { $cell }.
    [enemy] Противник применяет { weapon.acc } на { $cell }.
   *[named] { $name } применяет { weapon.acc } на { $cell }.
}
step_contact = { $contact ->
    [yes] Обнаружен корабль.
   *[no] Ничего не обнаружено.
}
step_ran_clear = Торпеда не встретила кораблей: на её пути пусто.
step_ship = { ship_title } на { ship_place }, целых палуб: { $whole } из { $length }.
step_ship_tags = Теги: { $tags }.
step_figures_of_two = Статистика игрока { $one }, противник — { $two }:
step_figures = { $side }: { n_shots }, { n_hits }, { n_misses }, потоплено { $sunk }, точность { $accuracy }%.

step_sunk_item = { ship }
# Ends a sentence on a turn, with the ships that it sank.
step_sinkings = { $sinkings ->
    [0] .
    [1] , на дно идёт { $sunk }.
   *[other] , на дно идут { $sunk }.
}
step_doer = { rival_title }
step_last_weapon = { $who ->
    [you] Ваш{ weapon.ending } { weapon }
   *[named] { $name }, { weapon }
}: { $result }{ step_sinkings }
step_last_miss = { $who ->
    [you] Вы: { $cell } — мимо.
   *[named] { $name }: { $cell } — мимо.
}
step_last_near = { $who ->
    [you] Вы: { $cell } — мимо, но рядом.
   *[named] { $name }: { $cell } — мимо, но рядом.
}
step_last_range = { $who ->
    [you] Вы: { $cell } — мимо, дистанция { $range }.
   *[named] { $name }: { $cell } — мимо, дистанция { $range }.
}
step_last_named = { $who ->
    [you] Вы: { $cell } — ранен{ ship.ending } { ship }.
   *[named] { $name }: { $cell } — ранен{ ship.ending } { ship }.
}
step_last_hit = { $who ->
    [you] Вы: { $cell } — ранен.
   *[named] { $name }: { $cell } — ранен.
}
step_last_sunk = { $who ->
    [you] Вы: { $cell } — убит{ ship.ending } { ship }.
   *[named] { $name }: { $cell } — убит{ ship.ending } { ship }.
}
step_hit_count = { n_hits }
step_shot_count = { n_shots }
step_last_salvo = { $who ->
    [you] Ваш залп
   *[named] { $name }, залп
}: { step_hit_count } из { $shots }{ step_sinkings }
step_last_run = { $who ->
    [you] Вы
   *[named] { $name }
}: { step_hit_count } за { step_shot_count }{ step_sinkings }
