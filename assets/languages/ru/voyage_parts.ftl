voyage-reefs = Коралловые рифы
voyage-fjords = Холодные фьорды
voyage-storm = Ночной шторм

voyage-resolute = Стойкий
voyage-kestrel = Кречет
voyage-bulwark = Бастион

voyage-abreast-about = Все корабли стоят одинаково: по горизонтали или по вертикали.
voyage-abreast-advice = Один корабль покажет, как стоят все.
voyage-edge-about = У каждого корабля есть палуба на краю поля.
voyage-edge-advice = Ищите сперва по краям.
voyage-offshore-about = Ни у одного корабля нет палубы на краю поля.
voyage-offshore-advice = Не тратьте выстрелы на края.
voyage-dispersed-about = Между любыми двумя кораблями больше { n_figure_steps }.
voyage-dispersed-advice = Ищите подальше от убитых.
voyage-escort-about = Корабли покороче стоят не дальше { n_figure_steps } от самого длинного.
voyage-escort-advice = Нашли один — остальные рядом.
voyage-echelon-about = { LETTERS() ->
    [columns] В каждом столбце не больше одного корабля.
   *[rows] В каждом ряду не больше одного корабля.
}
voyage-echelon-advice = { LETTERS() ->
    [columns] В столбцах убитого других нет.
   *[rows] В рядах убитого других нет.
}
voyage-athwart-about = Корабли покороче стоят под прямым углом к самому длинному.
voyage-athwart-advice = Один корабль покажет, как стоят прочие.
voyage-anchored-about = Каждый корабль примыкает к суше, угол не в счёт.
voyage-anchored-advice = Идите вдоль берега.
voyage-lanes-about = { LETTERS() ->
    [columns] Каждый корабль стоит вдоль столбца А, В, Д и так далее или вдоль нечётного ряда.
   *[rows] Каждый корабль стоит вдоль ряда А, В, Д и так далее или вдоль нечётного столбца.
}
voyage-lanes-advice = Ищите на пересечениях этих линий.
voyage-blockade-about = У каждого корабля есть палуба на одной из двух диагоналей поля.
voyage-blockade-advice = Бейте по диагоналям.

voyage-fog = Туман
voyage-fog-about = Промах сообщает лишь, есть ли корабль в соседней клетке.
voyage-gunship = Канонерка
voyage-gunship-about = Пока самый длинный корабль на плаву, промах отнимает ещё 1 ед. брони.
voyage-jammer = Помехи
voyage-jammer-about = Промахи не дают дистанции, пока не убит первый корабль.
voyage-deeps = Глубоководье
voyage-deeps-about = Промах даёт дистанцию только в двух крайних рядах и столбцах с каждой стороны.
voyage-minefield = Минное поле
voyage-minefield-about = { LETTERS() ->
    [columns] Промах в столбцах Б, Г, Е и так далее отнимает ещё 1 ед. брони.
   *[rows] Промах в рядах Б, Г, Е и так далее отнимает ещё 1 ед. брони.
}
voyage-crossfire = Огневой мешок
voyage-crossfire-about = Промах сразу после промаха отнимает ещё 1 ед. брони.

voyage-spotter = Наводчик
voyage-spotter-about = Каждое попадание показывает, как стоит корабль.
voyage-radar = Радар
voyage-radar-about = Первый выстрел охоты считает палубы в своём ряду и столбце.
voyage-compass = Компас
voyage-compass-about = Дважды за охоту промах с дистанцией от { $figure } показывает, в каких четвертях кольца есть корабль.
voyage-salvage = Добыча
voyage-salvage-about = Раз за охоту корабль, добитый без единого промаха, даёт { $figure } ед. брони.
voyage-plating = Обшивка
voyage-plating-about = Раз за охоту промах сразу после потопления бесплатен.
voyage-flotsam = Обломки
voyage-flotsam-about = { n_first_sinkings } за охоту дают дистанцию от последнего попадания.
voyage-buoys = Буи
voyage-buoys-about = В начале охоты известны дистанции от двух противоположных углов.
voyage-searchlight = Прожектор
voyage-searchlight-about = Промах с дистанцией 1 показывает, в каких соседних клетках корабль.
voyage-plotter = Штурман
voyage-plotter-about = Попадание на пересечении двух колец даёт { $figure } ед. брони.
voyage-standoff = Дальномер
voyage-standoff-about = Раз за охоту промах с дистанцией от { $figure } бесплатен.
voyage-pilot = Лоцман
voyage-pilot-about = Раз за охоту промах на краю поля бесплатен.
voyage-leadline = Эхолот
voyage-leadline-about = { LETTERS() ->
    [columns] { n_first_misses } за охоту считают палубы в своих рядах.
   *[rows] { n_first_misses } за охоту считают палубы в своих столбцах.
}
voyage-codebook = Шифры
voyage-codebook-about = { LETTERS() ->
    [columns] Когда остаётся один корабль, палубы считаются во всех столбцах.
   *[rows] Когда остаётся один корабль, палубы считаются во всех рядах.
}
voyage-ricochet = Рикошет
voyage-ricochet-about = { LETTERS() ->
    [columns] При промахе снаряд бесплатно отскакивает в нижний угол кольца.
   *[rows] При промахе снаряд бесплатно отскакивает в правый угол кольца.
}
voyage-ambush = Засада
voyage-ambush-about = Первое попадание охоты: броня +{ $figure }, если промахов не больше одного.
voyage-magazine = Погреб
voyage-magazine-about = Если в начале охоты у вас нет канонады, вы её получаете.
voyage-divers = Водолазы
voyage-divers-about = { n_first_sinkings } за охоту открывают всё в радиусе { n_figure_steps } от последнего попадания.
voyage-trophy = Трофей
voyage-trophy-about = Самый длинный корабль, потопленный первым, даёт { $figure } ед. брони.

voyage-harbours = Тихие гавани
voyage-harbours-about = Победа над офицером даёт { $figure } ед. брони.
voyage-wary = Офицеры начеку
voyage-wary-about = На каждом этапе с офицером есть угроза.
voyage-escorts = Эскорт
voyage-escorts-about = В каждом флоте ещё один { $figure }-палубный корабль.
voyage-blockaded = Закрытые гавани
voyage-blockaded-about = Победа над офицером не даёт брони.
voyage-last-stand = До последнего
voyage-last-stand-about = Когда кораблей не больше { $figure }, промах отнимает ещё 1 ед. брони.
