drill_headline = Учения: { $number } из { $length }
drill_headline_over = Итог учений: { $score } из { $length }
drill_question = { $is_own ->
    [yes] Здесь вы однажды ошиблись. Найдите ход лучше.
   *[no] Здесь мало клеток, стоящих выстрела. Найдите такую.
}
drill_begun = Учения, позиция { $number } из { $length }. { $question }
drill_terms = Хороший ход без подсказки даёт очко, а «back» вернёт вас в свою партию.
drill_right = Верно: шанс на { $cell } — { $chance }%.
drill_right_volley = Верно: хороший залп.
drill_helped = Хороший ход, но с подсказкой очка он не даёт.
drill_close = Близко, но не засчитано: на { $cell } было { $chance }%, а на { $best_cell } — { $best }%.
drill_wrong = Неверно: { lesson_mistake }. На { $cell } было { $chance }%, а на { $best_cell } — { $best }%.
drill_score = Пока верно { $score } из { $answered }.
drill_no_score = Хороший ход без подсказки даёт очко.
drill_ended = { $verdict ->
    [perfect] У вас { $score } из { $length }: безупречно.
    [good] У вас { $score } из { $length }: вы хорошо читаете поле.
   *[more] У вас { $score } из { $length }: новые учения не помешают.
}
drill_how_to_go_on = { $is_over ->
    [yes] «drill» начнёт новые учения, а «back» вернёт вас в свою партию.
   *[no] «drill» откроет следующую позицию.
}
drill_next = Новая позиция
drill_again = Ещё раз
drill_stop = Закончить
