lobby_opening = Готовим приглашение…
lobby_calling_note = Игра начнётся, как только хозяин ответит. До тех пор идёт вызов.
lobby_meanwhile = Пока сыграть в другое
lobby_leave = Уйти
lobby_no_connection = Нет связи
lobby_waiting = Ждём друга
lobby_calling = Вызываем хозяина
lobby_setting_up = Подключается { $name }
lobby_knock = { $name } просится в игру из вашей локальной сети.
lobby_accept = Принять
lobby_decline = Отказать
lobby_kde = В KDE Naval Battle друг выбирает «Игра › Подключиться к игре» и вводит:
lobby_hostname = Имя узла
lobby_port = Порт
lobby_kde_copied =
    Имя узла: { $host }
    Порт: { $port }
    { $invitation }
lobby_invitation = Отправьте приглашение в любом мессенджере. Друг вставит его в «Игра › Войти в игру».
lobby_copy = Копировать
lobby_copied = Скопировано.
lobby_privacy = Кто что видит?
lobby_friend = Ваш друг
lobby_versus = против
