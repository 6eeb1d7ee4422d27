guide_tab_rules = Правила
guide_tab_commands = Команды
guide_tab_keys = Клавиши

guide_this_game = Эта партия

guide_mouse = Мышью
guide_place = Поставить
guide_place_how = Перетащите корабль из дока или нажмите на него, а затем на поле.
guide_move = Сдвинуть
guide_move_how = Перетащите его ещё раз или верните в док.
guide_rotate = Повернуть
guide_rotate_how = Правый клик или колесо мыши, в том числе при переносе. На сенсорном экране — касание.
guide_fire = Выстрел
guide_fire_how = Нажмите клетку на поле противника.
guide_salvo = Залп
guide_salvo_how = Отметьте по клетке на каждый выстрел и нажмите «Дать залп».
guide_note = Заметка
guide_note_how = Правый клик или долгое касание на клетке противника.
guide_weapon = Оружие
guide_weapon_how = Нажмите его кнопку, затем поле. На сенсорном экране первое касание — прицел, второе — пуск.

guide_command = Командами
guide_deploy = Расстановка
guide_deploy_how = put carrier А1 h или random. Затем begin.
guide_shoot = Выстрел
guide_shoot_how = shoot Б4 или просто Б4.
guide_two_players = Вдвоём
guide_two_players_how = «Игра › Вдвоём» или versus NAME. Пока один расставляет, другой не смотрит, а затем оба флота скрыты до конца.
guide_network = По сети
guide_network_how = «Игра › Создать игру» выдаёт приглашение. Друг вставляет его в «Игра › Войти в игру». Любой из вас может закрыть окно и продолжить позже.
guide_saving = Сохранение
guide_saving_how = Каждый ход сохраняется. Закройте окно когда угодно: вернётесь — и партия продолжится.
guide_aliases = Также: { $aliases }.

guide_grid = На поле
guide_arrows = Стрелки
guide_arrows_how = Двигать курсор.
guide_enter = Enter
guide_enter_how = Взять или поставить корабль. На свободной воде — взять следующий из дока. В бою — выстрел или отметка.
guide_shift_enter = Shift+Enter
guide_shift_enter_how = Поставить заметку на клетке противника.
guide_space = R или пробел
guide_space_how = Повернуть корабль. R поворачивает и оружие.
guide_delete = Delete
guide_delete_how = Вернуть корабль в док.
guide_grid_escape = Esc
guide_grid_escape_how = Вернуть корабль на место или убрать оружие.

guide_box = В строке команд
guide_up_down = Вверх, вниз
guide_up_down_how = Вызвать прежние команды.
guide_tab = Tab
guide_tab_how = Дополнить строку. Если она пуста — перейти к полям и кнопкам.
guide_box_escape = Esc
guide_box_escape_how = Закрыть то, что открыто, иначе очистить строку.

guide_lists = В разборе, списках и журнале
guide_left_right = Влево, вправо
guide_left_right_how = Листать выстрелы.
guide_shift_left_right = Shift+влево, вправо
guide_shift_left_right_how = К предыдущей или следующей ошибке.
guide_home_end = Home, End
guide_home_end_how = В начало или в конец.
guide_pages = PgUp, PgDn
guide_pages_how = Прокрутка.

guide_anywhere = Везде
guide_shortcut = { $control }. { $tip }

guide_puzzle_mark = Отметка
guide_puzzle_mark_how = Клик переключает: корабль, вода, без отметки. Правый клик — вода. Протяните, чтобы отметить несколько клеток подряд.
guide_puzzle_fill = Заливка
guide_puzzle_fill_how = Нажмите на сумму, чтобы залить остаток её линии водой. Сумма тускнеет, когда сошлась, и краснеет, когда сойтись не может.
guide_puzzle_keys = Клавиши
guide_puzzle_keys_how = F6 — на поле. Стрелки двигают курсор, в том числе на суммы. Пробел или Enter — клик, Shift+Enter — вода, Delete снимает отметку. Shift со стрелкой тянет отметку дальше.
guide_puzzle_type = Команды
