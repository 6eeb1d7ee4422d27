weapon_bar_charge = { $who ->
    [you] Ваши заряды: { $charge } из { $full }
    [enemy] Заряды противника: { $charge } из { $full }
   *[named] Заряды игрока { $name }: { $charge } из { $full }
}
weapon_bar_charge_tip = { weapon_bar_charge }. Каждый обычный промах и каждое попадание по вам дают один заряд.
weapon_bar_button = { weapon_title }, { n_price }.
weapon_bar_carrier = Носитель — ваш{ ship.ending } { ship }.

weapon_bar_lost = На дне
weapon_bar_lost_tip = Ваш{ ship.ending } { ship } на дне, и { weapon.gen } больше нет.
weapon_bar_needs = Ещё { $charge }
weapon_bar_needs_tip = { weapon_title } стоит { n_price }, а у вас { $charge }.
