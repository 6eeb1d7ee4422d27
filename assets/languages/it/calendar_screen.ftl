calendar_title = Caccia del giorno
calendar_earlier = Prima
calendar_later = Dopo

calendar_resume = Riprendi
calendar_resume_practice = Riprendi la pratica
calendar_start = Inizia la caccia
calendar_practise = Fai pratica
calendar_copy = Condividi

calendar_rules = { $rules }. Il par è { $par }, la media dell’Ammiraglio.
calendar_par = Par { $par }
calendar_under_way = Il tuo primo tentativo è in corso, e conta ancora.
calendar_about_today = Una flotta nascosta, uguale per tutti, e nessuno risponde al fuoco. Conta il primo tentativo.
calendar_about_earlier = Un giorno passato vale come pratica e non cambia la tua serie.

calendar_day = { $today ->
    [yes] { calendar_day_of_month }, oggi
   *[no] { calendar_day_of_month }
}: { $under_way ->
    [yes] il tuo primo tentativo è in corso, e conta ancora
   *[no] { $hunt }
}

calendar_day_of_month = { $day } { calendar_month }
calendar_month_of_year = { $month ->
    [1] Gennaio
    [2] Febbraio
    [3] Marzo
    [4] Aprile
    [5] Maggio
    [6] Giugno
    [7] Luglio
    [8] Agosto
    [9] Settembre
    [10] Ottobre
    [11] Novembre
   *[12] Dicembre
} { $year }
calendar_date = { calendar_weekday } { $day } { calendar_month } { $year }
calendar_month = { $month ->
    [1] gennaio
    [2] febbraio
    [3] marzo
    [4] aprile
    [5] maggio
    [6] giugno
    [7] luglio
    [8] agosto
    [9] settembre
    [10] ottobre
    [11] novembre
   *[12] dicembre
}
calendar_weekday = { $weekday ->
    [1] Lunedì
    [2] Martedì
    [3] Mercoledì
    [4] Giovedì
    [5] Venerdì
    [6] Sabato
   *[7] Domenica
}
calendar_weekday_short = { $weekday ->
    [1] Lun
    [2] Mar
    [3] Mer
    [4] Gio
    [5] Ven
    [6] Sab
   *[7] Dom
}
