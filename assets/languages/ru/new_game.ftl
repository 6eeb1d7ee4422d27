new_game_start = Начать
new_game_host = Создать

new_game_opponent = Соперник
new_game_friend = Друг
new_game_online = По сети
new_game_learns = Учится на ваших сыгранных партиях.

new_game_invited = Пригласили?
new_game_join = Войти в игру
new_game_name = Имя
new_game_own_name = Ваше имя
new_game_they_have = У друга
new_game_this_game = Эта игра
new_game_kde = KDE Naval Battle
new_game_four_ships = 4 корабля
new_game_ten_ships = 10 кораблей
new_game_kde_is_direct = KDE соединяется напрямую, без шифрования и печатей.

new_game_invitation = Вы получите приглашение для любого мессенджера.

new_game_names = Имена
new_game_friend_name = Имя друга
new_game_second_player = Игрок 2
new_game_at_one_screen = Вы по очереди расставляете флоты за этим экраном, затем оба скрыты.
new_game_hints = Помощь
new_game_hints_and_odds = Подсказки и шансы

new_game_handicap = Фора
new_game_no_handicap = Нет
new_game_handicap_for = { $name }
new_game_handicap_about = Преимущество, чтобы ребёнок мог обыграть взрослого.

new_game_needs_name = Укажите своё имя.
new_game_needs_names = Укажите имена обоих игроков.
new_game_same_names = Имена должны различаться.

new_game_rules = Правила
new_game_card = Правила «{ $name }»
new_game_card_tip = { $size }, флот: { $ships }.
new_game_preview = Просмотр: { $rules }
new_game_fleets = У каждой стороны: { $ships }.
new_game_charge = Оружие тратит заряды.

new_game_house_rules = Свои правила
new_game_size = Размер
new_game_oblong = Не квадрат
new_game_columns = { LETTERS() ->
    [columns] Ряды
   *[rows] Столбцы
}
new_game_column_count = { LETTERS() ->
    [columns] Рядов: { $columns }
   *[rows] Столбцов: { $columns }
}
new_game_volley_afloat = По кораблям
new_game_volley_fixed = Залпы по { $shots }
new_game_hits = Попадания
new_game_misses = Промахи
new_game_fleet = Флот
new_game_turns = Ходы
new_game_weapons = Оружие
new_game_spacing = Корабли
new_game_map = Карта
new_game_opening = Первый ход
new_game_keep = Запомнить
new_game_ships = { $ships }.
new_game_remove_ship = Убрать { ship.acc }
new_game_add_ship = Добавить { ship.acc }
new_game_ship_count = { ship }: { $count }
new_game_ship_length = длина { $length }

new_game_set_name = Название этих правил
new_game_save = Сохранить
new_game_replace = Заменить
new_game_set_name_taken = Название занято. Нажмите «Заменить» или измените его.
new_game_kept_as = Правила сохранены как { $name }.
new_game_delete_set = Удалить этот набор правил
new_game_grid = { $size }
