puzzle_name = Batalha naval solo
puzzle_numbered = Enigma { $number }
puzzle_daily = Enigma de { $date }
puzzle_lesson = Lição { $number } de { $lessons }
puzzle_pasted = Enigma recebido
puzzle_kind = { $size }, { option_word }
puzzle_line = { $is_row ->
    [yes] linha { $name }
   *[no] coluna { $name }
}
puzzle_found = { $found } de { $ships } achados
puzzle_hints = { $hints ->
    [0] nenhuma dica
    [one] { $hints } dica
   *[other] { $hints } dicas
}
puzzle_count = { $solved ->
    [0] { $solved } resolvidos
    [one] { $solved } resolvido
   *[other] { $solved } resolvidos
}
about_level = { $option ->
    [easy] Bastam os totais e as pistas.
    [normal] Também é preciso pensar nos navios que faltam.
    [hard] Também é preciso comparar posições e testar hipóteses curtas.
   *[expert] Também é preciso testar hipóteses mais longas.
}

puzzle_rule_fleet = Uma frota conhecida está oculta. Marque todas as casas de navio para resolver o enigma.
puzzle_rule_totals = Cada total conta as casas de navio da linha ou coluna.
puzzle_rule_apart = Os navios nunca se tocam, nem na diagonal.
puzzle_rule_reason = Só há uma solução, e a lógica chega a ela sem chute.
puzzle_rule_commands = { LETTERS() ->
    [columns] “mark b4 b5 ship” e “mark c1-c4 water” marcam casas, “fill d” põe água no resto da coluna D, e “hint” explica um passo.
   *[rows] “mark b4 b5 ship” e “mark c1-c4 water” marcam casas, “fill d” põe água no resto da linha D, e “hint” explica um passo.
}

puzzle_lesson_title = { $number ->
    [1] Os totais
    [2] As pistas
   *[3] A frota
}
puzzle_lesson_start = { $number ->
    [1] Há seis navios ocultos aqui. Cada total, à direita e embaixo, conta as casas de navio da linha ou coluna. Marque o que só pode ser água, e os navios aparecem.
    [2] Os navios nunca se tocam, nem na diagonal. Uma casa de canto dobrado é uma pista. A que tem bico é a ponta de um navio. A de quatro setas é o meio de um, na horizontal ou na vertical.
   *[3] Desta vez os totais não bastam. Veja quais navios ainda faltam e onde eles cabem.
}
puzzle_lesson_alone = { $number ->
    [1] Procure uma fileira já completa ou que precise de todas as casas livres.
    [2] Sua vez. Procure uma fileira já completa ou que precise de todas as casas livres.
   *[3] Sua vez. Use os totais e marque água em volta de cada navio.
}

puzzle_begun = { $title }: { $kind }. A frota é { $fleet }.
puzzle_resumed = Retomando: { $title }, { $kind }, { $found }.
puzzle_for_practice = Este é treino e não altera sua sequência.
puzzle_marked = { $mark ->
    [ship] Navio em { $cells }.
    [water] Água em { $cells }.
   *[off] Sem marca em { $cells }.
}
puzzle_many_cells = { $count } casas
puzzle_nothing_to_fill = Essa fileira não tem casa livre.
puzzle_undone = Desfeito.
puzzle_redone = Refeito.
puzzle_cleared = Suas marcas foram apagadas. “undo” as traz de volta.
puzzle_rewound = { $moves ->
    [0] Nenhuma marca está errada, então nada foi desfeito.
    [one] { $moves } jogada desfeita, e não há mais marca errada.
   *[other] { $moves } jogadas desfeitas, e não há mais marca errada.
}
puzzle_ship_found = Um navio de { n_length } está completo, a partir de { $head }.
puzzle_lines_broken = { $count ->
    [one] total impossível: { $lines }.
   *[other] totais impossíveis: { $lines }.
}
puzzle_clash = Essas marcas quebram uma regra: os navios não se tocam e devem corresponder à frota e às pistas.
puzzle_checked = { $wrong ->
    [0] Nenhuma marca está errada.
    [one] { $wrong } marca está errada.
   *[other] { $wrong } marcas estão erradas.
}
puzzle_offer_rewind = “rewind” volta para antes da primeira.
puzzle_hint_hidden = A dica está oculta.
puzzle_board_key = Legenda: # navio, ~ água, . livre. Pistas: O navio de uma casa, < > ^ v ponta, + meio, @ qualquer parte, = água.
puzzle_board_left = Falta achar: { $fleet }.
puzzle_solved = Resolvido em { $time }, { puzzle_with_hints }.
puzzle_lesson_solved = Resolvida em { $time }
puzzle_solved_in_brief = Resolvido em { $time }, { puzzle_with_hints }
# Zero needs another preposition.
puzzle_with_hints = { $hints ->
    [0] sem dicas
   *[other] com { puzzle_hints }
}
puzzle_new_best = Novo recorde
puzzle_first_best = Um tempo a bater
puzzle_best_is = Seu recorde é { $time }
puzzle_repeat = Já resolvido
puzzle_hinted = Com dica não há recorde
puzzle_after = “puzzle” inicia outro, e “share” dá o resultado.
puzzle_shared = { puzzle_name }, { $kind }
puzzle_shared_daily = { puzzle_name } { $date }, { $kind }
puzzle_today = O enigma de hoje é { $kind }
puzzle_today_solved = O enigma de hoje foi resolvido em { $time }, { puzzle_with_hints }
puzzle_figures_heading = Enigmas: { puzzle_count }.
puzzle_figures = { $kind }: { puzzle_count }, { $hinted } com dicas
puzzle_figures_best = recorde { $time }

puzzle_none_on_view = isso só vale em um enigma: “puzzle” inicia um
puzzle_on_view = isso só vale em uma batalha, e há um enigma em jogo: “new” inicia uma batalha e guarda o enigma
puzzle_is_solved = este enigma está resolvido: “puzzle” inicia outro
puzzle_given = { $cell } é uma pista e não pode ser alterada
puzzle_nothing_to_undo = não há o que desfazer: nenhuma casa foi marcada
puzzle_nothing_to_redo = não há o que refazer: nenhuma jogada foi desfeita
puzzle_nothing_to_clear = não há o que limpar: nenhuma casa está marcada
puzzle_no_solution = esse enigma não tem solução: confira se o id foi copiado inteiro
puzzle_several_solutions = esse enigma tem várias soluções, então não se resolve pela lógica: confira se o id foi copiado inteiro
puzzle_too_hard = esse enigma deixa muito em aberto: uma busca de { $tries } tentativas não determinou se a solução é única
puzzle_elsewhere = esse enigma está aberto em outra cópia do programa: continue lá ou use “pause” lá primeiro
puzzle_all_given = esse enigma já dá todas as casas de navio, então não há o que resolver
puzzle_to_come = o enigma de { $date } ainda não chegou: hoje é { $today }
puzzle_none_on = não há enigma para { $date }: o primeiro é o de { $first }
puzzle_no_such_lesson = não existe lição { $number }: escolha de 1 a { $lessons }
puzzle_nothing_to_share = o enigma de { $date } ainda não foi resolvido: jogue-o com “puzzle daily { $typed }”
puzzle_bad_size = { $input } não é um tamanho de enigma: escolha de { $least } a { $most }
puzzle_not_a_line = { $input } não é linha nem coluna: informe { LETTERS() ->
    [columns] a letra de uma coluna, de A até { $letter }, ou o número de uma linha
   *[rows] a letra de uma linha, de A até { $letter }, ou o número de uma coluna
}, de 1 a { $number }
puzzle_not_in_line = { $one } e { $other } não estão na mesma linha ou coluna, então nenhum trecho as liga

puzzle_id_missing = isso não é um id de enigma: ele começa com o tamanho e a frota, como em 6x6f3,3,2,1:
puzzle_id_seed = isso é uma semente aleatória do Boats, que só o Boats lê: copie o id do jogo, o que tem dois-pontos
puzzle_id_no_totals = o id termina depois da frota: faltam os dois-pontos e os totais
puzzle_id_size = o tabuleiro do id mede { $columns } por { $rows } (colunas por linhas): cada lado deve ir de { $least } a { $most }
puzzle_id_long_ship = a frota do id tem um navio de { n_length }: o maior permitido tem { $most }
puzzle_id_fleet = o maior navio do id tem tamanho { $longest }, então a frota precisa de uma quantidade para cada tamanho até esse: ela tem { $found }
puzzle_id_no_ships = a frota do id não tem navios
puzzle_id_many_ships = a frota do id tem mais de { $most } navios, o máximo permitido
puzzle_id_number = o id tem { $input } onde deveria haver um número
puzzle_id_totals = o id precisa de { $wanted } totais, um por coluna e linha, e tem { $found }
puzzle_id_total = no id, o total da { puzzle_line } é maior que o número de casas dela
puzzle_id_letter = o id tem { $input } entre as casas: só valem de a até z, e W, S, T, B, L, R, C e V
puzzle_id_cells = o id tem mais casas que o tabuleiro
