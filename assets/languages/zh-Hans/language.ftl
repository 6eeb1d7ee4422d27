language-name = 简体中文
language-letters = A B C D E F G H I J K L M N O
language-letters-run = rows
decimal-point = .
sentence-gap = {""}
date-in-figures = { $year }-{ $month }-{ $day }
quoted = “{ $words }”
