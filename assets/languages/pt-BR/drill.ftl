drill_headline = Exercício { $number } de { $length }
drill_headline_over = Resultado: { $score } de { $length }
drill_question = { $is_own ->
    [yes] Você já falhou aqui. Ache uma jogada melhor.
   *[no] Poucas casas valem um tiro aqui. Ache uma.
}
drill_begun = Exercício, posição { $number } de { $length }. { $question }
drill_terms = Uma boa jogada sem dica vale um ponto, e “back” volta à sua partida.
drill_right = Certo: { $cell } tinha { $chance }%.
drill_right_volley = Certo: foi uma boa salva.
drill_helped = Boa jogada, mas com ajuda não vale ponto.
drill_close = Quase, mas sem ponto: { $cell } tinha { $chance }%, e { $best_cell } tinha { $best }%.
drill_wrong = Ainda não: você { lesson_mistake }. { $cell } tinha { $chance }%, e { $best_cell } tinha { $best }%.
drill_score = Você acertou { $score } de { $answered } até agora.
drill_no_score = Uma boa jogada sem dica vale um ponto.
drill_ended = { $verdict ->
    [perfect] Você fez { $score } de { $length }: gabaritou.
    [good] Você fez { $score } de { $length }: boa leitura.
   *[more] Você fez { $score } de { $length }: outro exercício vai ajudar.
}
drill_how_to_go_on = { $is_over ->
    [yes] “drill” prepara outro, e “back” volta à sua partida.
   *[no] “drill” mostra a próxima posição.
}
drill_next = Próxima posição
drill_again = Mais um
drill_stop = Encerrar
