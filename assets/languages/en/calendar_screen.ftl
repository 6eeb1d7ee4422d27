### The daily hunt's calendar.

calendar_title = Daily hunt
calendar_earlier = Earlier
calendar_later = Later

calendar_resume = Resume
calendar_resume_practice = Resume practice
calendar_start = Start the hunt
calendar_practise = Practise
calendar_copy = Copy result

calendar_rules = { $rules }. Par is { $par }, the Admiral's mean.
calendar_par = Par { $par }
calendar_under_way = Your first try is under way, and still counts.
calendar_about_today = One hidden fleet, the same for everyone, and nobody fires back. Your first try counts.
calendar_about_earlier = An earlier day is practice, and leaves your streak as it is.

## Spoken for a day of the month. $hunt is its rules, or how it went.

calendar_day = { $today ->
    [yes] { calendar_day_of_month }, today
   *[no] { calendar_day_of_month }
}: { $under_way ->
    [yes] your first try is under way, and still counts
   *[no] { $hunt }
}

## Dates. Months count from January, and weekdays from Monday.

calendar_day_of_month = { $day } { calendar_month }
calendar_month_of_year = { calendar_month } { $year }
calendar_date = { calendar_weekday }, { $day } { calendar_month } { $year }
calendar_month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
calendar_weekday = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
calendar_weekday_short = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
