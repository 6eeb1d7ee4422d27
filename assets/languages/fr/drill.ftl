drill_headline = Exercice { $number } sur { $length }
drill_headline_over = Exercice fini : { $score } sur { $length }
drill_question = { $is_own ->
    [yes] Vous avez déjà fait une erreur ici. Trouvez mieux.
   *[no] Peu de cases valent un tir ici. Trouvez-en une.
}
drill_begun = Exercice, position { $number } sur { $length }. { $question }
drill_terms = Un bon coup sans indice vaut un point, et "back" ramène à votre partie.
drill_right = Exact : { $cell } était à { $chance } %.
drill_right_volley = Exact : c’était une bonne salve.
drill_helped = Bon coup, mais avec de l’aide, pas de point.
drill_close = Presque, mais pas de point : { $cell } était à { $chance } %, et { $best_cell } à { $best } %.
drill_wrong = Ce n’est pas ça : { lesson_mistake }. { $cell } était à { $chance } %, et { $best_cell } à { $best } %.
drill_score = { $score } sur { $answered } pour l’instant.
drill_no_score = Un bon coup sans indice vaut un point.
drill_ended = { $verdict ->
    [perfect] Vous avez { $score } sur { $length } : un sans-faute.
    [good] Vous avez { $score } sur { $length } : bien vu.
   *[more] Vous avez { $score } sur { $length } : un autre exercice vous aidera.
}
drill_how_to_go_on = { $is_over ->
    [yes] "drill" en propose un autre, et "back" ramène à votre partie.
   *[no] "drill" passe à la position suivante.
}
drill_next = Position suivante
drill_again = Recommencer
drill_stop = Arrêter
