calendar_title = Tagesjagd
calendar_earlier = Früher
calendar_later = Später

calendar_resume = Weiter
calendar_resume_practice = Weiter üben
calendar_start = Jagd starten
calendar_practise = Üben
calendar_copy = Teilen

calendar_rules = { $rules }. Par ist { $par }, der Schnitt der Admiralin.
calendar_par = Par { $par }
calendar_under_way = Dein erster Versuch läuft noch und wird gewertet.
calendar_about_today = Eine versteckte Flotte, für alle gleich, und niemand schießt zurück. Der erste Versuch zählt.
calendar_about_earlier = Ein früherer Tag ist Übung und ändert nichts an deiner Serie.

calendar_day = { $today ->
    [yes] { calendar_day_of_month }, heute
   *[no] { calendar_day_of_month }
}: { $under_way ->
    [yes] dein erster Versuch läuft noch und wird gewertet
   *[no] { $hunt }
}

calendar_day_of_month = { $day }. { calendar_month }
calendar_month_of_year = { calendar_month } { $year }
calendar_date = { calendar_weekday }, { $day }. { calendar_month } { $year }
calendar_month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
calendar_weekday = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
calendar_weekday_short = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
