language-name = Русский
language-letters = А Б В Г Д Е Ж З И К Л М Н О П
language-letters-run = columns
decimal-point = ,
sentence-gap = {" "}
date-in-figures = { $day }.{ $month }.{ $year }
quoted = «{ $words }»
