objective_mission = Миссия { $number }, «{ $title }»
objective_untitled_mission = Миссия { $number }
objective_hunt = { $counts ->
    [yes] Охота за { $date }
   *[no] Охота за { $date }, тренировка
}
objective_target = { $ship ->
    [all] весь флот противника
   *[other] { ship.acc } противника
}
objective_within = Потопите { objective_target } за { turn_count }.
objective_outlast = Выдержите { turn_count } врага или потопите { objective_target }.
objective_escort = Потопите { objective_target } и сберегите { $own ->
    [aircraft_carrier] свой авианосец
    [battleship] свой линкор
    [cruiser] свой крейсер
    [destroyer] свой эсминец
    [submarine] свою подлодку
   *[patrol_boat] свой катер
}.
objective_fewest_shots = Потопите { objective_target }, потратив как можно меньше выстрелов.
objective_flagship = Потопите флагман противника — { ship.acc }.
objective_first = Потопите { objective_target }, пока не потопили вас.
objective_no_return_fire = Противник не отстреливается.
objective_blind = Промах сообщает лишь, что клетка пуста.
objective_enemy_opens = Первым стреляет противник.
objective_one_weapon = { weapon_title } стоит { n_price }. На старте у вас { n_charge }, и каждый обычный промах даёт ещё один.
objective_enemy_armed = У противника тоже есть оружие.
objective_all_weapons = На каждом корабле есть оружие. Зарядов на старте у вас { $own }, у противника { $enemy }.
objective_doctrine = Доктрина противника. { $sentence }
objective_enemy_fleet = У противника: { $enemy }.
objective_same_fleets = У каждой стороны: { $ships }.
objective_fleets = У вас: { $own }. У противника: { $enemy }.
objective_turns_left = Ещё { turn_count }
objective_turns_to_outlast = Выдержать { turn_count }
objective_goal_win = пройти миссию
objective_goal_turns = уложиться в { turn_count }
objective_goal_afloat = сберечь { n_ships }
objective_goal_keep = сберечь { ship.acc }
objective_goal_hits = { n_hits } { weapon.ins }
objective_goal_skill = умение от { $skill }, без подсказок
objective_assisted = с подсказками
objective_no_rival = Без ответного огня
objective_rival = против { rank.gen }
objective_stars_in_all = { n_stars } из { $all }
objective_campaign = Кампания: { $stars }. Начать миссию: «mission N».
objective_chapter = { $chapter }:
objective_standing = { $stars ->
    [0] { $locked ->
        [yes] закрыта
       *[no] открыта
    }
   *[other] { n_stars }
}
objective_briefing = Задание на миссию { $number }, «{ $title }».
objective_goals = По звезде за цель: { $goals }.
objective_lost = Миссия { $number } провалена.
objective_try_again = «rematch» даст ещё попытку, против нового флота.
objective_goal_with_figure = { $goal } ({ $figure })
objective_next = Дальше — «{ $title }»: «mission { $number }».
objective_won = Миссия { $number } пройдена: { n_stars }.

objective_campaign_won = Кампания пройдена!
objective_see_ending = Смотреть финал
objective_admiral_says = Адмирал: { $words }
objective_farewell = Сорок лет в море, и никто не прорывал мою блокаду. А вы взяли её умом. Этим водам больше нечему вас учить: берите флагман и идите за край карты.
objective_voyage_offer = Ваша следующая цель — поход: девять охот в трёх новых морях, где каждый промах отнимает броню.
objective_voyage_command = Выйти в море: «voyage».
