manual_no_return_fire = Ответного огня нет.
manual_opener = { $who ->
    [you] Первый выстрел ваш.
    [enemy] Первым стреляет противник.
   *[named] Первый выстрел делает { $name }.
}
manual_host_opens = { $opener ->
    [first] Первым стреляет хозяин.
    [second] Первым стреляет гость.
   *[toss] Кто начнёт, решит жребий.
}
manual_land = На сушу не ставят корабли и по ней не стреляют.
manual_rings = Шаги считаются по рядам и столбцам, в том числе по суше. Клетки ближе этой дистанции отмечаются как пустые, а кольцо на самой дистанции видно, пока вы не попадёте в корабль на нём.
manual_lie = Корабли стоят по горизонтали или вертикали.
manual_cells = { LETTERS() ->
    [columns] Клетку задают буква столбца и номер ряда: Б3 — третья во втором столбце.
   *[rows] Клетку задают буква ряда и номер столбца: Б4 — четвёртая во втором ряду.
}
manual_heading = { $topic }:
manual_usage = Формат: { $syntax }
manual_init = { LETTERS() ->
    [columns] SIZE — от 6 до 15 либо столбцы и ряды, например 10x14. Первое слово каждой группы действует по умолчанию.
   *[rows] SIZE — от 6 до 15 либо ряды и столбцы, например 10x14. Первое слово каждой группы действует по умолчанию.
}
manual_own_fleet = Свой флот: до 20 кораблей длиной от 1 до 5 клеток.
manual_fixed_salvo = Столько выстрелов каждый ход, от 2 до 9, сколько бы кораблей ни осталось.
manual_example = Например: { $example }
manual_aliases = Также: { $words }
manual_starting = Начало игры
manual_progress = Кампания и охота дня
manual_voyage = Поход
manual_puzzles = Задачи
manual_people = Игроки
manual_network = По сети
manual_deploying = Расстановка
manual_fighting = В бою
manual_weapons = Оружие, в игре с арсеналом
manual_coaching = Тренер
manual_records = История и данные
manual_other = Прочее

manual_opponents = Соперники и сколько выстрелов каждому нужно в среднем на классический флот:
manual_players = Игроки:
manual_rule_set = { $name }: { $rules }
manual_rule_sets = Ваши наборы правил:
manual_no_rule_set = Своих наборов правил пока нет: «rules save NAME» сохранит правила этой партии.
manual_presets = Готовые правила:
manual_pattern = { $name }  (для { $rules })  { $layout }
manual_patterns = Схемы:
manual_no_pattern = Схем пока нет: «pattern save NAME» сохранит вашу расстановку.
manual_setting = { $about } ({ $allowed })
manual_relay = Помогает двум компьютерам соединиться (default, off или адрес)
