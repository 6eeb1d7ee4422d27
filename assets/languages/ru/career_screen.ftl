career_title = Карьера
career_tab_overview = Обзор
career_tab_games = Партии
career_tab_high_scores = Рекорды
career_reading = Загрузка партий…

career_rank = Ваше звание: { $title }. { $way }
career_tile = { $name }: { $figure }. { $line }
career_tile_empty = { $name }: пока ничего. { $invitation }
career_wins = { n_wins }
career_of_games = { $games ->
    [one] в { $games } партии
    [few] в { $games } партиях
    [many] в { $games } партиях
   *[other] в { $games } партии
}
career_battles_played = { $streak ->
    [0] { career_of_games }
    [1] { career_of_games }
   *[other] { career_of_games }, { $streak } подряд
}
career_of_voyages = { $voyages ->
    [one] в { $voyages } походе
    [few] в { $voyages } походах
    [many] в { $voyages } походах
   *[other] в { $voyages } похода
}
career_battles = Бои
career_start_battle = Начать бой
career_missions = Миссии
career_stars = { n_stars }
career_missions_won = пройдено { $won } из { $missions }
career_start_mission = Начать кампанию
career_hunts = Охота
career_hunts_done = Пройдено: { $hunts }
career_start_hunt = На охоту дня
career_one_screen = Один экран
career_start_one_screen = Сыграть с другом
career_network = По сети
career_start_network = Позвать друга
career_puzzles = Задачи
career_solved = Решено: { $solved }
career_start_puzzle = Решить задачу
career_voyages = Походы

career_people = Личные встречи
career_person = { $name }: у вас { n_wins }, { n_losses }
career_by_opponent = Счёт с офицерами
career_score = { $wins }:{ $losses }
career_accuracy = Ваша точность в этих боях — { $percent }%.
career_chart_shots = Цена победы
career_chart_shots_about = В выстрелах, от старых к новым: { $rules }.
career_chart_skill = Умение
career_chart_skill_about = Выбор целей, из 100, от старых партий к новым.

career_grading = Оценка последних партий…
career_coach = Тренер
career_coach_waits = Завершите бой, миссию или охоту, и тренер назовёт вашу худшую привычку. Для учений партии не нужны: это пять позиций, где надо найти лучший выстрел.
career_habit = Ваша худшая привычка
career_drill = Начать учения
career_hiding = Где вы ставите корабли
career_hiding_learnt = Что Адмирал узнала за { n_games.acc } на поле { $size }.
career_hiding_unused = { career_source } Адаптация выключена, и Адмирал этим не пользуется.
career_hiding_even = Ровный серый цвет ничего не выдаёт.
career_hiding_uneven = Яркие клетки вы занимаете чаще, чем вышло бы случайно.
career_search = Где вы ищете
career_search_about = Яркие клетки вы проверяете рано, тёмные — поздно. С адаптацией Адмирал прячется в тёмных.
career_source = За { n_games.acc } на поле { $size }.

career_no_games = Здесь будут все завершённые бои, миссии и охоты. Одно нажатие откроет разбор.
career_import = Импорт партии
career_clear = Стереть историю
career_clear_title = Стереть историю?
career_clear_detail = Все сыгранные партии будут забыты, а с ними статистика, рекорды и всё, что узнала Адмирал. Звёзды, охоты и звание останутся. Отменить это нельзя.
career_clear_yes = Стереть всё
career_game_count = { $games ->
    [0] Сыгранных партий пока нет.
   *[other] { n_games }. Нажмите, чтобы открыть разбор.
}
career_row_number = №{ $number }
career_row_ending = { $ending ->
    [won] Победа
    [lost] Поражение
    [surrendered] Сдача
   *[abandoned] Не доиграно
}
career_row_rival = соперник: { $name }
career_row_hunt = Охота дня
career_row_shots = { n_shots }
career_row_accuracy = { $percent }% в цель
career_row_assisted = { $game }, с подсказками
career_row = Разбор партии { $columns }

career_best_none = Обыграйте компьютер без подсказок и шансов, и здесь появятся ваши лучшие победы.
career_best_about = Ваши лучшие победы для каждого набора правил и соперника. Партии с подсказками или шансами не в счёт.
career_best_heading = { $rules }, против { rank.gen }
career_best = { $measure ->
    [time] Время
    [accuracy] Точность
   *[shots] Выстрелы
}

career_figure_solved = Решено
career_figure_unaided = Без подсказок
career_figure_streak = Дней подряд
career_figure_sailed = Походов
career_figure_won = Побед

career_tab_voyages = Походы
career_no_voyages = Здесь появится ваш лучший поход для каждого флагмана и сложности.
career_start_voyage = В поход
career_resume_voyage = Продолжить
career_best_voyages = Лучшие походы
career_latest_voyages = Последние походы
career_voyage_best = { $won ->
    [yes] Победа
   *[no] Этап { $stop }
}
