calendar_title = Obława dnia
calendar_earlier = Wcześniej
calendar_later = Później

calendar_resume = Wznów
calendar_resume_practice = Wznów ćwiczenie
calendar_start = Zacznij obławę
calendar_practise = Poćwicz
calendar_copy = Kopiuj wynik

calendar_rules = { $rules }. Norma: { $par }, czyli średni wynik pani Admirał.
calendar_par = Norma { $par }
calendar_under_way = Pierwsze podejście trwa i nadal się liczy.
calendar_about_today = Jedna ukryta flota, ta sama dla wszystkich. Nikt do ciebie nie strzela. Liczy się pierwsze podejście.
calendar_about_earlier = Wcześniejszy dzień to ćwiczenie, bez wpływu na serię.

calendar_day = { $today ->
    [yes] { calendar_day_of_month }, dziś
   *[no] { calendar_day_of_month }
}: { $under_way ->
    [yes] pierwsze podejście trwa i nadal się liczy
   *[no] { $hunt }
}

calendar_day_of_month = { $day } { calendar_month.genitive }
calendar_month_of_year = { calendar_month } { $year }
calendar_date = { calendar_weekday }, { $day } { calendar_month.genitive } { $year }
calendar_month = { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    }
    .genitive = { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    }
calendar_weekday = { $weekday ->
    [1] Poniedziałek
    [2] Wtorek
    [3] Środa
    [4] Czwartek
    [5] Piątek
    [6] Sobota
   *[7] Niedziela
}
calendar_weekday_short = { $weekday ->
    [1] Pon
    [2] Wt
    [3] Śr
    [4] Czw
    [5] Pt
    [6] Sob
   *[7] Nd
}
