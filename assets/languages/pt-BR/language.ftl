language-name = Português (Brasil)
language-letters = A B C D E F G H I J K L M N O
language-letters-run = rows
decimal-point = ,
sentence-gap = {" "}
date-in-figures = { $day }/{ $month }/{ $year }
quoted = “{ $words }”
