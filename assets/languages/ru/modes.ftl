mode_you = Вы

mode_waiting = Ожидание
mode_fleet_ready = Флот готов
mode_deploy = Расставьте флот
mode_your_turn = Ваш ход
mode_rival_turn = Ходит { $name }
mode_victory = Победа
mode_defeat = Поражение

# No quotation marks: the words bring their own full stop, which Russian never puts inside them.
mode_remark = { $words }
mode_fires_first = { $who ->
    [you] Первый выстрел ваш.
   *[other] Начинает { $name }.
}
mode_surrender = Бой закончится вашим поражением.
mode_ended = { $won ->
    [yes] Победа
   *[no] Поражение
}
mode_hunt_ended = { $won ->
    [yes] Флот на дне
   *[no] Вы сдались
}
mode_ended_against = { $won ->
    [yes] над { rival.ins }
   *[no] от { rival.gen }
}

mode_assisted = С подсказками: не для рекордов.
mode_next_opponent = Бой с { rank.ins }

mode_shared_deploys = Расставляет { $name }
mode_shared_turn = Ходит { $name }
mode_shared_wins = Побеждает { $name }
mode_shared_look_away = { $name }, отвернитесь.
mode_shared_extra_shot = Фора даёт вам ещё один выстрел.
mode_shared_begin = Флот готов
mode_shared_surrender = Сейчас ходит { $name }, поэтому победит { $other }.
mode_shared_result = Побеждает { $name }

mode_network_begin = Флот готов
mode_network_reconnecting = Ищем связь
mode_network_no_hints = Без подсказок
mode_network_unread = Чат ({ $lines })
mode_network_offered = Вы предложили реванш игроку { $name }.
mode_network_offers = { $name } предлагает реванш.
mode_network_closed = Партия с игроком { $name } закрыта.
mode_network_away = { $name } не в сети.
mode_network_away_on_your_turn = Ваш ход. { $name } не в сети и ответит, когда вернётся.
mode_network_away_with_your_move = Ход сделан. { $name } не в сети и ответит, когда вернётся.
mode_network_away_on_their_turn = { $name } не в сети. Игра сохранена, а пока можно сыграть другую.
mode_network_deploying = { $name } ещё расставляет флот.
mode_network_aiming = { $name } целится.

mode_mission_again = Ещё раз
mode_mission_surrender = Миссия будет провалена. Её можно сразу начать снова.

mode_hunt_shots = { n_shots }, норма { $par }
mode_hunt_note = { $counts ->
    [no] Это тренировка.
   *[yes] { $assisted ->
        [yes] Попытка в зачёте, с подсказками.
       *[no] Попытка в зачёте. Подсказки и шансы отразятся в итоге.
    }
}
mode_hunt_surrender = { $counts ->
    [yes] Это зачётная попытка дня, и сдача прервёт вашу серию.
   *[no] Охота закончится, и флот откроется.
}

mode_practice_headline = Тренировка · { $headline }
mode_practice_note = Тренировка не идёт в зачёт.
mode_practice_surrender = Тренировка закончится, и флот откроется.
mode_practice_result = Тренировка не идёт в зачёт
