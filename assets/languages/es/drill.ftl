drill_headline = Ejercicio { $number } de { $length }
drill_headline_over = Resultado: { $score } de { $length }
drill_question = { $is_own ->
    [yes] Aquí te equivocaste. Busca una jugada mejor.
   *[no] Pocas casillas merecen un disparo. Busca una.
}
drill_begun = Ejercicio, posición { $number } de { $length }. { $question }
drill_terms = Una buena jugada sin pistas suma un punto, y «back» vuelve a tu partida.
drill_right = Bien: { $cell } tenía un { $chance } %.
drill_right_volley = Bien: fue una buena salva.
drill_helped = Buena jugada, pero con ayuda no suma.
drill_close = Casi, pero no suma: { $cell } tenía un { $chance } %, y { $best_cell }, un { $best } %.
drill_wrong = El error fue { lesson_mistake }. { $cell } tenía un { $chance } %, y { $best_cell }, un { $best } %.
drill_score = Llevas { $score } de { $answered }.
drill_no_score = Una buena jugada sin pistas suma un punto.
drill_ended = { $verdict ->
    [perfect] Lograste { $score } de { $length }: un ejercicio perfecto.
    [good] Lograste { $score } de { $length }: buen ojo.
   *[more] Lograste { $score } de { $length }: otro ejercicio te vendrá bien.
}
drill_how_to_go_on = { $is_over ->
    [yes] «drill» plantea otro, y «back» vuelve a tu partida.
   *[no] «drill» pasa a la siguiente posición.
}
drill_next = Siguiente
drill_again = Otro ejercicio
drill_stop = Terminar
