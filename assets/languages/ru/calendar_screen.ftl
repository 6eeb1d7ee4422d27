calendar_title = Охота дня
calendar_earlier = Раньше
calendar_later = Позже

calendar_resume = Продолжить
calendar_resume_practice = К тренировке
calendar_start = Начать охоту
calendar_practise = Тренировка
calendar_copy = Копировать итог

calendar_rules = { $rules }. Норма — { $par }, средний счёт Адмирала.
calendar_par = Норма { $par }
calendar_under_way = Первая попытка начата и всё ещё в зачёте.
calendar_about_today = Один скрытый флот для всех, ответного огня нет. В зачёт идёт первая попытка.
calendar_about_earlier = Прошедший день — это тренировка, на серию он не влияет.

calendar_day = { $today ->
    [yes] { calendar_day_of_month }, сегодня
   *[no] { calendar_day_of_month }
}: { $under_way ->
    [yes] первая попытка начата и всё ещё в зачёте
   *[no] { $hunt }
}

calendar_day_of_month = { $day } { calendar_month.gen }
calendar_month_of_year = { calendar_month } { $year }
calendar_date = { calendar_weekday }, { $day } { calendar_month.gen } { $year }
calendar_month = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
}
    .gen = { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
calendar_weekday = { $weekday ->
    [1] Понедельник
    [2] Вторник
    [3] Среда
    [4] Четверг
    [5] Пятница
    [6] Суббота
   *[7] Воскресенье
}
calendar_weekday_short = { $weekday ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Вс
}
