voyage_title = Поход
voyage_danger = сложность { $danger }
voyage_hull = Броня { $hull }
voyage_stop_of = этап { $stop } из { $stops }
voyage_explained = { $name }. { $sentence }
voyage_stop_kind = { $kind ->
    [dock] Док
    [workshop] Верфь
   *[depot] Склад
}
voyage_waters = { $islands ->
    [yes] { $size } с островами, корабли: { $lengths }
   *[no] { $size }, корабли: { $lengths }
}
voyage_doctrine = Доктрина. { $sentence }
voyage_hazard = Угроза — { $hazard }
voyage_bounty = Премия — { $stores }
voyage_reward = Награда — { $reward }
voyage_store = { $store ->
    [barrage] Шквал
    [strike] Авиаудар
    [torpedo] Торпеда
    [broadside] Канонада
    [sonar] Сонар
   *[count] Подсчёт
}
voyage_supply = { voyage_store } × { $count }
voyage_count_about = Считает палубы в одном ряду или столбце.
voyage_repair = Ремонт { $hull }
voyage_repair_about = Сразу возвращает до { $hull } ед. брони.

voyage_begun = «{ $flagship }» выходит в море, сложность { $danger }.
voyage_repeat = Вы уже ходили по этим морям, поэтому поход не станет рекордом.
voyage_resumed = Вы снова на борту: «{ $flagship }», сложность { $danger }, { $stop }.
voyage_flagship_state = «{ $flagship }»: броня { $hull } из { $most }.
voyage_choose_stop = { $sea }, { $stop }. Выберите командой «sail N»:
voyage_choose_reward = Выберите награду командой «take N»:
voyage_prompt_stop = Выберите следующий этап.
voyage_prompt_reward = Выберите награду.
voyage_leg = Этап { $stop }, { $sea }:
voyage_leads_to = Дальше: { $stops }.
voyage_arrival = { $stop }: { $waters }.
voyage_taken = Ваша награда: { $reward }.
voyage_afloat = На плаву: { $ships }.
voyage_hunt_won = { $lost ->
    [0] Флот потоплен без потерь брони.
   *[other] Флот потоплен ценой { $lost } ед. брони.
}
voyage_attack_result = { voyage_store }: { $result }.
voyage_bounty_won = Ваша премия: { $stores }.
voyage_harbour_won = Гавань возвращает до { $hull } ед. брони.

voyage_news_free = Этот промах бесплатный.
voyage_news_dearer = Этот промах отнял ещё 1 ед. брони.
voyage_news_repaired = Броня +{ $hull }, но не выше предела.
voyage_news_bearing = На кольце { $cell } есть корабль к { $ways }.
# In the dative, after «к».
voyage_quarter = { $way ->
    [n] северу
    [e] востоку
    [s] югу
   *[w] западу
}
voyage_news_range = { $range ->
    [0] На { $cell } корабль.
   *[other] Дистанция от { $cell } — { $range }.
}
voyage_news_way = { $way ->
    [horizontal] Корабль на { $cell } стоит по горизонтали.
   *[vertical] Корабль на { $cell } стоит по вертикали.
}
voyage_news_skipped = { $hit ->
    [yes] Снаряд отскакивает на { $cell } и попадает.
   *[no] Снаряд отскакивает на { $cell }: мимо.
}
voyage_news_granted = У вас новый припас: { voyage_store }.
voyage_line_name = { $row ->
    [yes] ряд { $line }
   *[no] столбец { $line }
}
    .in = { $row ->
        [yes] ряду { $line }
       *[no] столбце { $line }
    }
voyage_total = { $cells ->
    [0] В { voyage_line_name.in } палуб не осталось.
    [one] В { voyage_line_name.in } осталась { $cells } палуба.
    [few] В { voyage_line_name.in } осталось { $cells } палубы.
    [many] В { voyage_line_name.in } осталось { $cells } палуб.
   *[other] В { voyage_line_name.in } осталось { $cells } палубы.
}
voyage_sighted = { $count ->
    [0] Поблизости кораблей нет.
    [1] На { $cells } корабль.
   *[other] На { $cells } палубы кораблей.
}

voyage_won = Вы одолели последнего офицера, сохранив { $hull } ед. брони. Поход пройден.
voyage_lost = Брони не осталось, и поход окончен на этапе { $stop }.
voyage_given_up = Вы поворачиваете домой, и поход окончен на этапе { $stop }.
voyage_visit_hull = { $repaired ->
    [0] потеряно { $lost } ед. брони
   *[other] потеряно { $lost } ед. брони, восстановлено { $repaired }
}
voyage_account = Вы вышли с { $start } ед. брони. Промахи отняли { $lost }, ремонт вернул { $repaired }.
voyage_danger_opened = Открыта сложность { $danger }
voyage_best = Новый рекорд
voyage_best_line = Рекорд: { $best }
voyage_result = { $won ->
    [yes] победа, броня { $hull }
   *[no] поражение на этапе { $stop }
}
voyage_mark_assisted = с подсказками
voyage_mark_repeat = знакомые моря
voyage_record = { $voyages ->
    [0] Девять охот подряд
   *[other] { n_wins } из { $voyages }
}
voyage_share = Морской бой, поход: { $result }

voyage_assisted = Теперь этот поход идёт с подсказками и не станет рекордом.
voyage_advice_sail = С учётом дальнейшего пути выгоднее всего вариант { $number }: { $stop }.
voyage_advice_take = Больше всего брони сбережёт награда «{ $reward }».
voyage_advice_shot = { $price ->
    [0] Бейте по { $cell }: промах там бесплатный, а шанс — { $chance }.
   *[other] Бейте по { $cell }: шанс — { $chance }, и риск для брони наименьший.
}
voyage_advice_store = Сейчас любой выстрел — гадание. Лучше { $aim }: в зоне действия в среднем { $cells } палубы.
voyage_aim_count = подсчёт в { voyage_line_name.in }
voyage_tip = { $tip ->
    [harbour] Брони должно хватить на девять охот. По вам не стреляют: её отнимают лишь ваши промахи.
    [first_shot] Доктрина всегда верна: бейте туда, где она оставляет больше места. Попадания бесплатны.
    [ring] Число — это шаги до ближайшей целой палубы. Значит, она на этом кольце.
    [crossing] Два кольца пересеклись, и один корабль объяснил бы оба. Бейте в пересечение.
    [wound] Раненый корабль тянется вдоль ряда или столбца: бейте туда, где ему просторнее.
    [search] Колец не осталось. Бейте туда, где по доктрине больше места: там и промах откроет больше.
    [reward] Улучшение работает в каждой следующей охоте. Ремонт помогает раз, зато сразу.
    [route] С угрозой охота дороже, зато дают премию припасами. Смотрите вперёд: не все этапы связаны.
   *[stores] Промахи припасов бесплатны: тратьте их там, где стрелять пришлось бы наугад.
}
voyage_review_title = Разбор этапа { $stop }
voyage_review_store = С припасом броня не страдает: { $aim }.
voyage_review_free = Промах по { $cell } был бесплатным, а шанс — { $chance }.
voyage_review_best = На { $cell } шанс был { $chance }: один из самых надёжных ходов.
voyage_review_wasted = На { $cell } корабля быть не могло. На { $best_cell } шанс был { $best }.
voyage_review_cheaper = На { $cell } шанс был { $chance }. На { $best_cell } — { $best }, и промах стоил меньше.
voyage_review_compared = На { $cell } шанс был { $chance }, а на { $best_cell } — { $best }.
voyage_review_cost = Эта охота стоила { $lost } ед. брони.
voyage_review_flawless = Все выстрелы были из самых надёжных.
voyage_review_waste = Вы рисковали на { $hull } ед. брони больше, чем при самых надёжных выстрелах.

voyage_rule_goal = Поход — это девять охот в трёх морях. По вам не стреляют, но каждый промах отнимает 1 ед. брони, а без брони поход окончен. Попадания бесплатны.
voyage_rule_range = Промах сообщает дистанцию: число шагов по рядам и столбцам до ближайшей целой палубы. На кольце с этой дистанцией корабль есть, а внутри — ни одного.
voyage_rule_stops = У каждого этапа видны карта, флот, награды и доктрина, которой флот всегда следует. Угроза усложняет этап, но даёт премию припасами.
voyage_rule_rewards = После победы возьмите одну награду: ремонт, постоянное улучшение или припасы. Припас одноразовый, а его промахи бесплатны и ничего не сообщают.
voyage_rule_commands = Для выбора введите «sail N» или «take N», для выстрела — клетку, для припаса — «use STORE …». «chart» покажет, что впереди, а «board» — положение дел.

voyage_none_on_view = это относится к походу: его начнёт или продолжит «voyage»
voyage_on_view = это относится к бою, а сейчас идёт поход: «new» начнёт бой и сохранит поход
voyage_sail_first = следующий этап ещё не выбран: «sail 1» выберет первый
voyage_hunt_first = идёт охота: сначала потопите флот
voyage_take_first = награда ещё не выбрана: «take 1» выберет первую
voyage_is_over = этот поход окончен: новый начнёт «voyage»
voyage_no_such_stop = { $stops ->
    [1] путь только один: «sail 1»
   *[other] такого этапа нет: выберите от 1 до { $stops }
}
voyage_no_such_reward = такой награды нет: выберите от 1 до { $rewards }
voyage_no_store = { $store ->
    [count] у вас нет подсчёта: припасы дают как награды и премии
   *[other] у вас нет { weapon.gen }: припасы дают как награды и премии
}
voyage_not_a_store = { $input } — не припас: выберите { $stores }
voyage_nothing_to_count = в { voyage_line_name.in } считать уже нечего: выберите линию с нетронутой водой
voyage_uncharted = по этому коду поход не проложить: попробуйте другой
voyage_elsewhere = этот поход открыт в другой копии программы: играйте там или закройте ту копию
voyage_no_such_danger = сложности { $danger } нет: выберите от 1 до { $most }
voyage_danger_locked = сложность { $danger } откроется после победы на сложности { $below }: наибольшая открытая — { $open }
voyage_flagship_locked = «{ $flagship }» открывается за { $needs ->
    [one] { $needs } звезду
    [few] { $needs } звезды
    [many] { $needs } звёзд
   *[other] { $needs } звезды
} кампании, а у вас { $stars }
voyage_nothing_to_review = { $hunts ->
    [0] в этом походе ещё нет законченных охот
   *[other] эта охота не закончена: последний этап для разбора — { $hunts }
}
voyage_mistyped_code = { $input } — не код похода: один символ неверен, сверьте код с тем, что вам дали
voyage_not_a_code = { $input } — не код похода (букв и цифр в нём { $length }) и не флагман: флагманы — { $flagships }
