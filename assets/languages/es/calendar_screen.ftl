calendar_title = Cacería diaria
calendar_earlier = Anterior
calendar_later = Siguiente

calendar_resume = Seguir
calendar_resume_practice = Seguir la práctica
calendar_start = Empezar cacería
calendar_practise = Practicar
calendar_copy = Compartir

calendar_rules = { $rules }. El par es { $par }, el promedio de la Almirante.
calendar_par = Par { $par }
calendar_under_way = Tu primer intento está en curso y aún cuenta.
calendar_about_today = Una flota oculta, igual para todos, y nadie te dispara. Cuenta tu primer intento.
calendar_about_earlier = Un día pasado es práctica y no afecta a tu racha.

calendar_day = { $today ->
    [yes] { calendar_day_of_month }, hoy
   *[no] { calendar_day_of_month }
}: { $under_way ->
    [yes] tu primer intento está en curso y aún cuenta
   *[no] { $hunt }
}

calendar_day_of_month = { $day } de { calendar_month }
calendar_month_of_year = { calendar_month } de { $year }
calendar_date = { calendar_weekday }, { $day } de { calendar_month } de { $year }
calendar_month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
calendar_weekday = { $weekday ->
    [1] Lunes
    [2] Martes
    [3] Miércoles
    [4] Jueves
    [5] Viernes
    [6] Sábado
   *[7] Domingo
}
calendar_weekday_short = { $weekday ->
    [1] Lun
    [2] Mar
    [3] Mié
    [4] Jue
    [5] Vie
    [6] Sáb
   *[7] Dom
}
