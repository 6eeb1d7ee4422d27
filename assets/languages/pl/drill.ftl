drill_headline = Trening: { $number } z { $length }
drill_headline_over = Po treningu: { $score } z { $length }
drill_question = { $is_own ->
    [yes] Tu zdarzył ci się błąd. Znajdź lepszy ruch.
   *[no] Tylko kilka pól jest tu wartych strzału. Znajdź jedno z nich.
}
drill_begun = Trening, pozycja { $number } z { $length }. { $question }
drill_terms = Dobry ruch bez porady daje punkt, a „back” wraca do twojej gry.
drill_right = Dobrze: { $cell } miało { $chance }%.
drill_right_volley = Dobrze: to była udana salwa.
drill_helped = Dobry ruch, ale z pomocą nie daje punktu.
drill_close = Blisko, ale bez punktu: { $cell } miało { $chance }%, a { $best_cell } miało { $best }%.
drill_wrong = Jeszcze nie: { lesson_mistake }. { $cell } miało { $chance }%, a { $best_cell } miało { $best }%.
drill_score = Dobre ruchy: { $score } z { $answered }.
drill_no_score = Dobry ruch bez porady daje punkt.
drill_ended = { $verdict ->
    [perfect] Twój wynik to { $score } z { $length }: bezbłędnie.
    [good] Twój wynik to { $score } z { $length }: masz oko.
   *[more] Twój wynik to { $score } z { $length }: przyda się kolejny trening.
}
drill_how_to_go_on = { $is_over ->
    [yes] „drill” zaczyna kolejny, a „back” wraca do twojej gry.
   *[no] „drill” podaje następną pozycję.
}
drill_next = Następna pozycja
drill_again = Jeszcze raz
drill_stop = Zakończ
