notice_not_stored = Это пока не сохранено и пропадёт, если выйти до того, как сохранение заработает.
notice_resumed = Партия продолжается: { $game }. { $state }
notice_resumed_lobby = Вы вернулись в сетевую игру, которая ещё не началась.
notice_other_games = У вас есть ещё { $games ->
    [one] { $games } начатая игра
    [few] { $games } начатые игры
    [many] { $games } начатых игр
   *[other] { $games } начатой игры
}. Переключиться: «resume».
notice_file_problem = { $error }. Файл оставлен как есть.
notice_more_problems = Не удалось прочитать ещё { $files ->
    [one] { $files } файл
    [few] { $files } файла
    [many] { $files } файлов
   *[other] { $files } файла
}.
notice_cannot_save_or_send = { $error }. Соперник ничего не получит, пока сохранение не заработает.
notice_cannot_save = { $error }. Игра продолжается, а сохранение возобновится при первой возможности.
notice_may_be_erased = Браузер может стереть ваши игры, если долго не заходить. Сберечь их поможет кнопка «В копию» в настройках.
notice_saving_again = Сохранение снова работает, всё сохранено.
notice_leaving_unsaved = { $error }. При выходе изменения после последнего сохранения пропадут.
notice_all_saved = Всё сохранено в { $place }
notice_keeps_nothing = В этом запуске ничего не сохраняется: укажите папку через --data-dir.
notice_abandoned = Бой сохранён как недоигранный: ни победа, ни поражение.
notice_abandoned_unsaved = Бой не доигран: ни победа, ни поражение.
notice_left_in_dock = В доке из-за нехватки места: { $ships }.
notice_opponent = Следующий бой — против { rank.gen }.
notice_coaching_offered = Подсказки и шансы включатся, если соперник тоже их разрешит.
notice_coaching_on = В этой партии подсказки и шансы доступны обоим игрокам.
notice_coaching_off = В этой партии подсказки и шансы недоступны никому.
notice_welcome = { $is_new ->
    [yes] Добро пожаловать, { $name }. Ваша карьера начинается.
   *[no] С возвращением, { $name }.
}
notice_renamed = Теперь вас зовут { $name }.
notice_player_deleted = Вы удалили игрока { $name }.
notice_rule_set_saved = Набор правил { $name } сохранён: { $rules }.
notice_rule_set_unsaved = Набор правил { $name } доступен до выхода из игры.
notice_rule_set_deleted = Набор правил { $name } удалён. В нём было: { $rules }.
notice_rule_set_hidden = Набор правил { $name } скрыт.
notice_moved = { ship_title } теперь на { ship_place }.
notice_rotated = { ship_title } повёрнут{ ship.ending }: { ship_place }.
notice_removed = { ship_title } снова в доке.
notice_placed_at_random = Вы расставили наугад { n_ships }.
notice_cleared = Все корабли снова в доке.
notice_undone = Последнее изменение отменено.
notice_no_ships = На поле пока нет кораблей.
notice_no_tags = Тегов нет.
notice_tags = Теги: { $tags }
notice_pattern_saved = { $replaces ->
    [yes] Схема { $name } заменена.
   *[no] Схема { $name } сохранена.
}
notice_pattern_unsaved = Схема { $name } доступна до выхода из игры.
notice_pattern_loaded = Схема { $name } загружена.
notice_pattern_deleted = Схема { $name } удалена.
notice_pattern_hidden = Схема { $name } скрыта, но её файл пока не удаётся удалить.
notice_studied = Адмирал запоминает, где вы ставите корабли и где ищете, и уже изучила { n_games.acc }. Отключить: «set learning off».
notice_tip = Совет. { $tip }
notice_hosting = Игра создана: { $rules }.
notice_calling = Вызываем хозяина.
notice_nearby_off = Список локальных игр выключен: введите «set nearby on» или «join INVITATION».
notice_relay_set = Посредник теперь { $relay }: для новых игр и для тех, чей посредник не отвечает.
notice_replaced = место в партии с игроком { $name } заняла другая копия вашей игры, поэтому эта отключена. Вернуть место: «resume».
notice_sent_later = Это отправится, когда { $name } вернётся.
notice_answered = { $accepts ->
    [yes] Вы соглашаетесь.
   *[no] Вы отказываетесь.
}
notice_restarted = Игрок в KDE начал заново, поэтому тот бой не доигран.
notice_kept = Другая ваша игра сохранена: «resume» перебирает ожидающие.
notice_meanwhile = { $due }. «resume» перебирает ожидающие игры.
notice_won_meanwhile = Вы выиграли бой с игроком { $name }. Он записан в историю.
notice_practice_ended = Это была тренировка, вне зачёта. «back» вернёт вас в свою партию.
notice_odds_hidden = Шансы скрыты.
notice_assisted = Эта партия считается сыгранной с подсказками и не попадёт в рекорды.
notice_no_fresh_fleet = Нового флота под эти выстрелы не нашлось, поэтому флот прежний.
notice_back_in_game = Вы снова в своей партии.
notice_back_in_review = Тренировка окончена, перед вами снова разбор.
notice_history_cleared = Вы стёрли { n_games.acc }.
notice_history_hidden = История скрыта, но { n_games.acc } из неё пока не удаётся удалить.
notice_exported = Запись { name_of_game.gen } сохранена в { $path }
notice_imported = Файл { $path } открыт для просмотра. Ваша партия не изменилась.
notice_backed_up = Резервная копия всех данных, включая { n_games.acc }, записана в { $path }
notice_set = Настройка { $setting } теперь { $value }.

notice_new_game_of_two = Новая партия: { $game }. { $name }, отвернитесь, пожалуйста. { $state }
notice_new_game = Новая партия: { $game }. { $state }
notice_layout_was_seen = На поле ваша прошлая расстановка, и { $name } её знает: переставьте корабли или введите «random».
notice_placed = { $left ->
    [0] Вы ставите { ship_placed.acc }. Флот готов к бою.
   *[other] Вы ставите { ship_placed.acc }. В доке ещё { $left }.
}
notice_no_ship_matches = Подходящих кораблей у вас нет.
notice_curtain = Ширма поставлена. { $other }, отвернитесь, пожалуйста. После «ready» флот расставляет { $name }.
notice_enemy_sealed = Флот противника опечатан, и его корабли не сдвинутся.
notice_fleet_ready = Флот игрока { $name } готов.
notice_your_turn = Ваш ход.
notice_turn = Ходит { $name }.
notice_rematch_offered = Вы предложили реванш игроку { $name }.
notice_no_handicap = Форы ни у кого нет.
notice_avatar = Вы играете за { $avatar ->
    [otter] выдру
    [puffin] тупика
    [octopus] осьминога
    [walrus] моржа
    [cat] кота
    [bear] медведя
    [whale] кита
   *[fox] лису
}.
