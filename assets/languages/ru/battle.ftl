battle_afloat = { $afloat } из { $ships } на плаву
battle_sunk_so_far = { $sunk } из { $ships } на дне
battle_hunted_fleet = Противник
battle_readiness = { $ready ->
    [yes] Флот готов
   *[no] Флот не готов
}
battle_wrong_grid = { $who ->
    [named] Это ваши воды, { $name }. Стреляйте по другому полю.
   *[you] Это ваши корабли. Стреляйте по другому полю.
}
battle_face = { rank } { $mood ->
    [pleased] радуется
    [dismayed] огорчается
   *[calm] хранит спокойствие
}
battle_says = { $name }: { $words }
battle_afloat_tight = { $afloat }/{ $ships }
battle_curtain_title = { $name }, расставьте флот
battle_curtain_advice = { $name }, отвернитесь, пожалуйста. В бою оба флота скрыты, так что смотреть можно вместе.

battle_goal_so_far = { $goal } (сейчас { $figure })
battle_to_par = { $over ->
    [0] { $left ->
        [one] { $left } выстрел до нормы
        [few] { $left } выстрела до нормы
        [many] { $left } выстрелов до нормы
       *[other] { $left } выстрела до нормы
    }
   *[other] { $over } сверх нормы
}

battle_layout_seen = { $name } знает эту расстановку. Переставьте флот или нажмите «Наугад».
battle_last_layout = Это ваша прошлая расстановка. Начните с ней или нажмите «Наугад».
battle_keys_holding = Стрелки — сдвиг, R — поворот, Enter — поставить, Esc — вернуть.
battle_keys_ready = Enter — взять корабль. Tab — к кнопкам.
battle_keys_placing = Стрелки — сдвиг. Enter берёт корабль под курсором или следующий.
battle_touch_holding = Поставьте его на поле или сперва нажмите «Поворот».
battle_touch_placing = Тяните корабль, чтобы сдвинуть, или коснитесь для поворота.
battle_mouse_holding = Поворот — правый клик, колесо или R. Esc — вернуть.
battle_mouse_ready_for_friend = Перетащите корабль или нажмите «Флот готов».
battle_mouse_ready = Начните бой или перетащите корабль. Правый клик — поворот.
battle_mouse_bare = Перетащите корабли из дока или нажмите «Быстрый старт».
battle_mouse_placing = Поворот корабля — правый клик или колесо мыши.

battle_mouse_fire = { $who ->
    [named] Нажмите клетку на поле «{ $name }» или введите, например, Б4.
   *[enemy] Нажмите клетку на поле противника или введите, например, Б4.
}
battle_touch_fire = { $who ->
    [named] Выберите клетку на поле «{ $name }».
   *[enemy] Выберите клетку на поле противника.
}
battle_keys_fire = Стрелки — прицел, Enter — огонь.
battle_press_again = Нажмите ещё раз для выстрела или смените цель.
battle_fire_again = Стреляйте ещё.
battle_meter_full = Шкала полна: примените оружие, иначе заряд пропадёт.
battle_volley_on_its_way = Ваш залп в полёте.
battle_volley_marked = Всё отмечено. Стреляйте или снимите отметку, нажав её.
battle_mark_volley = { $who ->
    [named] Отметьте клетки на поле «{ $name }»: ещё { $left } из { $volley }.
   *[enemy] Отметьте клетки на поле противника: ещё { $left } из { $volley }.
}

battle_mouse_launch_short = Клик — пуск.
battle_mouse_launch = { $turns ->
    [yes] Клик — пуск, правый клик — поворот, Esc — отмена.
   *[no] Клик — пуск, Esc — отмена.
}
battle_touch_launch = Первое касание — прицел, второе — пуск.
battle_keys_launch = { $turns ->
    [yes] Стрелки — прицел, R — поворот, Enter — пуск, Esc — отмена.
   *[no] Стрелки — прицел, Enter — пуск, Esc — отмена.
}
battle_weapon_on_its_way = { $who ->
    [you] Вы применяете { weapon.acc }.
    [named] { $name } применяет { weapon.acc }.
   *[enemy] Противник применяет { weapon.acc }.
}
battle_rings = { $rings ->
    [1] На кольце есть корабль. В тёмной воде пусто.
   *[other] На каждом кольце есть корабль. В тёмной воде пусто.
}
