games_heading = Ваши игры
games_all = Все игры ({ $count })
games_none = Начатых игр нет. Игра, отложенная ради другой, будет ждать здесь.

games_against = Соперник: { $name }
games_lobby = { $host ->
    [yes] Ваше приглашение
   *[no] Приглашение
}
games_network = Сетевая игра
games_one_screen = За этим экраном
games_turn = ход { $number }
games_in_play = идёт
games_resume = Продолжить игру { $number }, { $title }
games_discard = Бросить игру { $number }, { $title }

games_turn_of = Ходит { $name }
games_deploy = Расстановка
games_your_turn = Ваш ход
games_their_turn = Ход соперника
games_away = Не в сети
games_admit = Хочет войти
games_rematch = Реванш?
games_result = { $won ->
    [yes] Победа
   *[no] Поражение
}
games_over = Окончена
games_arrival = Ожидание
games_not_connected = Нет связи

games_discard_title = Бросить эту игру?
games_discard_yes = Бросить
games_cost_deployment = Бой не начался, так что никто не выиграет и не проиграет.
games_cost_voyage = { $sailed ->
    [yes] Поход будет считаться проигранным на этом этапе.
   *[no] Вы ещё не вышли из гавани и ничего не теряете.
}
games_cost_puzzle = Ваши отметки пропадут. Если начать задачу заново, прежние время и подсказки всё равно зачтутся.
games_cost_battle = Бой останется в истории как недоигранный: ни победа, ни поражение.
games_cost_hunt = Это зачётная попытка дня, и сдача прервёт вашу серию.
games_cost_network = { $fighting ->
    [yes] Это означает сдачу, и соперник о ней узнает.
   *[no] Вы уйдёте из игры насовсем, и соперник об этом узнает.
}

games_nothing_to_pause = Откладывать нечего.
games_discarded = Игра брошена.
games_given_up = Охота брошена. Новая попытка за этот день будет тренировкой.
games_muted = { $muted ->
    [yes] Сообщения соперника в этой игре скрыты. «mute off» покажет их снова.
   *[no] Сообщения соперника снова видны.
}

games_no_such_game = { $games ->
    [0] начатой игры { $number } нет: у вас нет ни одной
   *[other] начатой игры { $number } нет: всего их { $games }, список покажет «games»
}
games_elsewhere = эта игра открыта в другой копии программы или закончилась там
games_which_friend = вас ждут несколько сетевых игр: выберите нужную командой «resume»
