calendar_title = Chasse du jour
calendar_earlier = Avant
calendar_later = Après

calendar_resume = Reprendre
calendar_resume_practice = Reprendre l’essai
calendar_start = Lancer la chasse
calendar_practise = S’entraîner
calendar_copy = Partager

calendar_rules = { $rules }. Le par est de { $par }, la moyenne de l’Amirale.
calendar_par = Par { $par }
calendar_under_way = Votre premier essai est en cours, et compte toujours.
calendar_about_today = Une flotte cachée, la même pour tous, et aucune riposte. Seul le premier essai compte.
calendar_about_earlier = Un jour passé sert d’entraînement, sans effet sur votre série.

calendar_day = { $today ->
    [yes] { calendar_day_of_month }, aujourd’hui
   *[no] { calendar_day_of_month }
} : { $under_way ->
    [yes] votre premier essai est en cours, et compte toujours
   *[no] { $hunt }
}

calendar_day_of_month = { $day ->
    [1] { $day }er
   *[other] { $day }
} { calendar_month }
calendar_month_of_year = { calendar_month } { $year }
calendar_date = { calendar_weekday } { calendar_day_of_month } { $year }
calendar_month = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
calendar_weekday = { $weekday ->
    [1] Lundi
    [2] Mardi
    [3] Mercredi
    [4] Jeudi
    [5] Vendredi
    [6] Samedi
   *[7] Dimanche
}
calendar_weekday_short = { $weekday ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
}
