### What a language says of itself, and how it writes. docs/reference/languages.md explains them.

# In the language itself.
language-name = English
# The grid's 15 letters, as a sentence writes them. A label has them as capitals.
language-letters = a b c d e f g h i j k l m n o
# Where the letters are by custom: "rows" or "columns". Do not translate the word.
language-letters-run = rows
decimal-point = .
sentence-gap = {" "}
# Between two labels or phrases, each with its spaces.
mark-stop = {". "}
mark-comma = {", "}
mark-colon = {": "}
mark-semicolon = {"; "}
# $month and $day have two digits.
date-in-figures = { $year }-{ $month }-{ $day }
# Round a name, or what was typed.
quoted = "{ $words }"
