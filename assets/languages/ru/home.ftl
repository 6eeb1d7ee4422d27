home_title = Морской бой
home_motto = Найдите чужой флот, пока не нашли ваш.
home_quick_battle = Быстрый бой
home_against = с { rank.ins }
home_size = { $size }
home_custom = Настроить бой
home_rematch = Реванш: { $name }, { $wins }:{ $losses }
home_player = { $name }, { rank }
home_add_name = Укажите имя

home_today = Сегодня
home_hunt = Охота
home_puzzle = Задача
home_todays_puzzle = Задача дня
home_new_hunt = Новая
home_new_puzzle = Новая
home_begun = Идёт
home_hunt_begun = Идёт, норма { $par }
home_hunt_score = { $over ->
    [0] { $under ->
        [0] Норма
       *[other] −{ $under }
    }
   *[other] +{ $over }
}

home_campaign = Кампания
home_campaign_start = Освойте игру
home_puzzles_new = Только логика
home_friend = С другом
home_friend_where = Рядом или по сети
home_career = Карьера
home_games_played = { $games ->
    [0] Партий пока нет
   *[other] { n_games }
}
