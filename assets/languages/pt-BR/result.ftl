result_unit = { $assisted ->
    [yes] { result_turns }, com ajuda
   *[no] { result_turns }
}
result_turns = { $turn ->
    [turn] { $count ->
        [0] turnos
        [one] turno
       *[other] turnos
    }
   *[shot] { $count ->
        [0] tiros
        [one] tiro
       *[other] tiros
    }
}
result_against_par = { $by ->
    [0] { $unit }: no par
   *[other] { $under ->
        [yes] { $unit }: { $by } abaixo do par
       *[no] { $unit }: { $by } acima do par
    }
}
result_par = { $with_weapons ->
    [yes] Par { $par }: a média da Almirante só com canhões
   *[no] Par { $par }: a média da Almirante aqui
}
result_par_coming = Calculando o par, a média da Almirante…
result_sunk = Você afundou { $sunk } de { $ships }
result_skill = Perícia (0–100)
result_skill_of = Perícia de { $name }
result_skill_means = 100 é jogar sempre como o treinador
result_luck = { $luck ->
    [good] Deu sorte
    [bad] Deu azar
    [even] Sorte neutra
   *[unknown] Sorte
}
result_luck_means = { $luck ->
    [good] Mais acertos que o esperado
    [bad] Menos acertos que o esperado
   *[even] Acertos dentro do esperado
}
result_grading = O treinador está avaliando os tiros…
result_figure_spoken = { $figure }. { $title }
result_squares = Seus tiros em ordem: azul é água, amarelo é acerto e vermelho é navio afundado.
result_no_mistakes = Sem falhas
result_no_poor_shot = O treinador não viu tiro ruim.

result_finds = Do 1º acerto até afundar
result_fire = { $who ->
    [you] Seus tiros
    [named] Tiros de { $name }
   *[enemy] Fogo inimigo
}
result_tally = { n_hits } em { n_shots }
result_sunk_on = Achado no tiro { $found }, afundado no tiro { $sunk }
result_untouched = Não achado
result_afloat = Achado no tiro { $found }, à tona com { n_hits }
result_ship_spoken = { $who ->
    [you] Seu { ship }
    [named] { ship_title } de { $name }
   *[enemy] { ship_title } inimigo
} em { $cell } { $way ->
    [vertical] na vertical
   *[horizontal] na horizontal
}: { $fate }
