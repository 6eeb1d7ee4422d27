chat_box = Ваше сообщение
chat_send = Отправить
chat_close = Закрыть чат
chat_empty = Пока тихо. Пожелайте удачи игроку { $name }.
chat_muted = Сообщения игрока { $name } скрыты.
chat_unread = новых: { $lines }
