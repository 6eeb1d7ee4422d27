grading_won_by = vitória de { $name }
grading_grade = { $grade ->
    [best] ótimo
    [good] bom
    [fair] regular
    [poor] fraco
   *[wasted] inútil
}
grading_mistake = { lesson_mistake }.
grading_no_ship = Não podia haver navio em { $cell }, enquanto { $best_cell } tinha { $best }%.
grading_as_good = Com { $chance }%, nenhuma casa era melhor que { $cell }.
grading_own_choice = Com { $chance }%, { $cell } era a escolha do treinador, embora { $best_cell } tivesse { $best }%: ela ajuda mais a achar os navios curtos, que dão mais trabalho.
grading_as_likely = Com { $chance }%, { $cell } tinha tanta chance quanto a escolha do treinador, que também pensa nos navios curtos. A casa mais provável, { $best_cell }, tinha { $best }%.
grading_fine = Com { $chance }%, { $cell } foi uma boa escolha, embora { $best_cell } tivesse { $best }%.
grading_compared = { $cell } tinha { $chance }% de chance, enquanto { $best_cell } tinha { $best }%.
grading_enemy_layout = { $armed ->
    [yes] Só com canhões, a Almirante precisaria em média de { n_shots } para afundar a frota inimiga.
   *[no] A Almirante precisaria em média de { n_shots } para afundar a frota inimiga.
}
grading_layout = { $who ->
    [named] A disposição de { $name }
   *[you] A sua disposição
} era { $verdict ->
    [harder] mais difícil de achar que a maioria
    [easier] mais fácil de achar que a maioria
   *[usual] tão difícil de achar quanto a maioria
}: a Almirante precisa de { n_shots } para { $armed ->
    [yes] afundá-la só com canhões,
   *[no] afundá-la,
} contra cerca de { $usual } para uma aleatória.

grading_heading = Análise da { name_of_game }: { $described }, { $ending }.
grading_costliest = { $who ->
    [named] { $times ->
        [1] Pior falha de { $name }: { $title }.
       *[other] Pior hábito de { $name }: { $title }.
    }
   *[you] { $times ->
        [1] Sua pior falha: { $title }.
       *[other] Seu pior hábito: { $title }.
    }
}
grading_skill_explained = A perícia é 100 se todo tiro teve tanta chance quanto a dica do treinador.
grading_too_short = Com tão poucos tiros, não dá para separar perícia de sorte.
grading_explained = Cada tiro é avaliado pelo que se sabia antes dele.
grading_columns = tiro  casa  efeito  chance  melhor  nota
grading_estimates = Algumas chances são estimativas, com margem de 2 pontos.
grading_rough_estimates = Algumas chances são estimativas grosseiras.
grading_skill = { $who ->
    [you] Sua perícia: { $skill } de 100.
    [enemy] Perícia do inimigo: { $skill } de 100.
   *[named] Perícia de { $name }: { $skill } de 100.
}
grading_luck = { $kind ->
    [good] Sorte: { $luck }, cerca de { n_hits } a mais que o esperado para esses tiros.
    [bad] Sorte: { $luck }, cerca de { n_hits } a menos que o esperado para esses tiros.
   *[even] Sorte: { $luck }, dentro do esperado para esses tiros.
}
grading_costly = { $who ->
    [named] Custou caro a { $name }: tiro { $number }. { $why }
   *[you] Custou caro: tiro { $number }. { $why } “retry { $number } fresh” retoma desse ponto.
}
grading_poor_aim = { $who ->
    [named] Mira ruim de { $name }. { $why }
   *[you] Mira ruim. { $why }
}
grading_wasted_charge = { $who ->
    [named] Carga desperdiçada por { $name }. { $why }
   *[you] Carga desperdiçada. { $why }
}
