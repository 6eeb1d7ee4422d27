calendar_title = Caçada do dia
calendar_earlier = Antes
calendar_later = Depois

calendar_resume = Retomar
calendar_resume_practice = Retomar treino
calendar_start = Iniciar a caçada
calendar_practise = Treinar
calendar_copy = Copiar placar

calendar_rules = { $rules }. O par é { $par }, a média da Almirante.
calendar_par = Par { $par }
calendar_under_way = Sua primeira tentativa está em curso e ainda vale.
calendar_about_today = Uma frota oculta, igual para todos, e ninguém revida. Vale a primeira tentativa.
calendar_about_earlier = Um dia anterior é treino e não altera sua sequência.

calendar_day = { $today ->
    [yes] { calendar_day_of_month }, hoje
   *[no] { calendar_day_of_month }
}: { $under_way ->
    [yes] sua primeira tentativa está em curso e ainda vale
   *[no] { $hunt }
}

calendar_day_of_month = { $day ->
    [1] 1º
   *[other] { $day }
} de { calendar_month.in_date }
calendar_month_of_year = { calendar_month } de { $year }
calendar_date = { calendar_weekday }, { calendar_day_of_month } de { $year }
calendar_month = { $month ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    }
    .in_date = { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
calendar_weekday = { $weekday ->
    [1] Segunda
    [2] Terça
    [3] Quarta
    [4] Quinta
    [5] Sexta
    [6] Sábado
   *[7] Domingo
}
calendar_weekday_short = { $weekday ->
    [1] Seg
    [2] Ter
    [3] Qua
    [4] Qui
    [5] Sex
    [6] Sáb
   *[7] Dom
}
