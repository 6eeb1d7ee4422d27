puzzle_hint_line = { $name }. { $reason }

puzzle_step_full = { $total ->
    [0] Fileira vazia
   *[other] Fileira completa
}
puzzle_step_full_why = { $total ->
    [0] A { puzzle_line } tem total 0, então é toda água.
    [one] A { puzzle_line } já tem { $total } casa de navio, então o resto é água.
   *[other] A { puzzle_line } já tem suas { $total } casas de navio, então o resto é água.
}

puzzle_step_needs_all = Na conta certa
puzzle_step_needs_all_why = { $needs ->
    [one] A { puzzle_line } ainda precisa de { $needs } casa de navio e só tem uma livre, então há navio em { $cells }.
   *[other] A { puzzle_line } ainda precisa de { $needs } casas de navio e só tem { $needs } livres, então há navio em { $cells }.
}

puzzle_given_part = { $given ->
    [W] água
    [S] um navio inteiro de uma casa
    [T] a ponta de cima de um navio
    [B] a ponta de baixo de um navio
    [L] a ponta esquerda de um navio
    [R] a ponta direita de um navio
    [C] o meio de um navio
   *[V] parte de um navio
}
puzzle_step_goes_on = A ponta continua
puzzle_step_goes_on_why = A pista em { $cell } é { puzzle_given_part }, então ele continua em { $cells }.
puzzle_step_given_water = Água em volta da pista
puzzle_step_given_water_why = A pista em { $cell } é { puzzle_given_part }, e os navios não se tocam, então { puzzle_are_water }.
puzzle_are_water = { $count ->
    [one] { $cells } é água
   *[other] { $cells } são água
}

puzzle_step_corners = Diagonais vazias
puzzle_step_corners_why = Nada toca o navio em { $piece }, nem na diagonal, então { puzzle_are_water }.

puzzle_step_middle = O meio tem dois lados
puzzle_step_middle_blocked = { $way ->
    [horizontal] A pista em { $cell } é o meio de um navio que não cabe na vertical, então ele fica na horizontal e passa por { $cells }.
   *[vertical] A pista em { $cell } é o meio de um navio que não cabe na horizontal, então ele fica na vertical e passa por { $cells }.
}
puzzle_step_middle_joined = A pista em { $cell } é o meio de um navio e já tem navio de um lado, então também tem do outro, em { $cells }.

puzzle_step_ends = Tamanho máximo
puzzle_step_ends_why = O navio em { $piece } já tem o tamanho do maior da frota, { $length }, então acaba ali, e { puzzle_are_water }.

puzzle_step_only_place = Um só lugar
puzzle_step_only_place_why = { $ships ->
    [one] O maior navio que falta, de { n_length }, só cabe em um lugar, então há navio em { $cells }.
   *[other] Os { $ships } maiores navios que faltam, de { n_length } cada, só cabem em { $ships } lugares, então há navio em { $cells }.
}

puzzle_step_cannot_grow = Não pode crescer
puzzle_step_too_long_why = O maior navio que falta tem tamanho { $longest }, e um navio em { $cells } deixaria o trecho em { $piece } maior que isso.
puzzle_step_cannot_grow_why = Com os totais e as marcas atuais, nenhum navio restante cobre ao mesmo tempo { $cells } e o trecho em { $piece }.

puzzle_step_no_room = Falta espaço
puzzle_step_gap_why = O menor navio que falta tem tamanho { $shortest } e precisa de um vão maior, então { puzzle_are_water }.
puzzle_step_no_room_why = Não resta navio de uma casa, e um maior em { $cell } não caberia ou estouraria o total da linha { $row } ou da coluna { $column }, então ali é água.

puzzle_step_must_grow = Tem que crescer
puzzle_step_must_grow_why = { $is_outgrown ->
    [yes] Não resta nenhum navio de { n_length }, então o trecho em { $piece } tem que crescer, e todo navio que cabe ali cobre { $cells }.
   *[no] O trecho em { $piece } não pode acabar onde está, e todo navio que cabe ali cobre { $cells }.
}

puzzle_step_shared = Em todas as posições
puzzle_step_shared_why = { $ships ->
    [one] Toda posição possível do navio de { n_length } cobre { $cells }, então ali há navio.
   *[other] Os { $ships } navios de { n_length } que faltam só cabem se cobrirem { $cells }, então ali há navio.
}

puzzle_step_ruled_out = Atrapalha todas as posições
puzzle_step_ruled_out_why = { $ships ->
    [one] Toda posição possível do navio de { n_length } encosta em { $cells }, então ali é água.
   *[other] Com navio em { $cells }, não haveria lugar para todos os { $ships } navios de { n_length } que faltam, então ali é água.
}

puzzle_step_wrong = Marca errada
puzzle_step_wrong_why = { $mark ->
    [ship] Não há navio em { $cell }, então tire essa marca antes de continuar.
   *[water] Não há água em { $cell }, então tire essa marca antes de continuar.
}

puzzle_what_if = Uma hipótese
puzzle_what_if_why = { $mark ->
    [ship] Água em { $cell } levaria a uma contradição, então ali há navio.
   *[water] Um navio em { $cell } levaria a uma contradição, então ali é água.
}
puzzle_what_if_too_long = Uma busca por todos os caminhos prova isso, em mais passos do que alguém conseguiria acompanhar.
puzzle_suppose = { $mark ->
    [ship] Suponha que { $cell } seja navio.
   *[water] Suponha que { $cell } seja água.
}
puzzle_hence = { $mark ->
    [ship] Logo, { $cell } não pode ser água: é navio.
   *[water] Logo, { $cell } não pode ser navio: é água.
}
puzzle_fault_over = Mas agora a { puzzle_line } tem mais casas de navio que o total.
puzzle_fault_short = Mas agora a { puzzle_line } não tem casas suficientes para chegar ao total.
puzzle_fault_touching = Mas agora o navio em { $cell } toca outro na diagonal.
puzzle_fault_middle = Mas agora a pista de meio em { $cell } não pode ter navio dos dois lados.
puzzle_fault_too_many = Mas agora há mais navios de { n_length } do que a frota tem.
puzzle_fault_no_place = { $places ->
    [0] Mas agora falta achar um navio de { n_length }, e as marcas e os totais não deixam lugar para ele.
    [one] Mas agora os navios de { n_length } que faltam só têm { $places } lugar para todos.
   *[other] Mas agora os navios de { n_length } que faltam só têm { $places } lugares, o que é pouco.
}
puzzle_fault_stranded = Mas agora nenhum navio restante pode cobrir o trecho em { $cell }.
