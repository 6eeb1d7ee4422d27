typing_no_size = as regras precisam de um tamanho de 6 a 15, como em “10 classic”
typing_bad_size = { LETTERS() ->
    [columns] { $input } não é um tamanho de tabuleiro: escolha de 6 a 15, ou colunas e linhas, como em 10x14
   *[rows] { $input } não é um tamanho de tabuleiro: escolha de 6 a 15, ou linhas e colunas, como em 10x14
}
typing_unknown_rule = { $input } não é uma regra: as opções são { $words }
typing_conflict = { $one } e { $other } não valem ao mesmo tempo: escolha uma das regras
typing_no_ships = a frota não tem navios: informe os tamanhos, como em fleet/4-3-2-1
typing_too_many_ships = uma frota tem no máximo { $most } navios, não { $ships }
typing_bad_length = { $input } não é um tamanho de navio: cada um vai de 1 a { $most }, como em fleet/4-3-2-1
typing_crowded = não dá para encaixar { n_ships }, com { $cells } casas ao todo, em { $islands ->
    [yes] { $apart ->
        [yes] { $size } com ilhas, sem encostar
       *[no] { $size } com ilhas
    }
   *[no] { $apart ->
        [yes] { $size }, sem encostar
       *[no] { $size }
    }
}
typing_crowded_remedy = tire navios ou escolha um tabuleiro maior
typing_too_small = a frota { option_word } precisa de um tabuleiro de pelo menos { $least } × { $least }, ou com o mesmo número de casas, e não de { $size }
typing_too_large = a frota original é para tabuleiros de até 10 × 10, não de { $size }: escolha classic, russian ou uma frota própria
typing_bad_volley = { $input } não é um tamanho de salva: informe de 2 a 9 tiros, como em salvo/3
typing_unreadable_ship = { $input } não é um navio: escreva a casa inicial, h ou v e o tamanho, como em a1h5
typing_extra_ship = { $input } não é um navio que ainda falte nesta frota: ela tem { $ships }
typing_long_name = { $input } passa de { $most } caracteres: encurte
typing_not_a_name = { $input } não é um nome: use de 1 a { $most } caracteres visíveis
typing_not_a_tag = { $input } não é uma etiqueta: use só letras e algarismos
typing_use_as_in = use “{ $syntax }”, como em “{ $example }”
typing_use = use “{ $syntax }”
typing_part = { $part ->
    [action] a ação
    [cell] a casa
    [file] o nome do arquivo
    [line] a linha ou coluna
    [mark] a marca (ship, water ou off)
    [name] o nome
    [number] o número
    [orientation] a orientação
    [ship] o nome do navio
    [store] o item
    [text] o texto
   *[value] o valor
}
typing_long_line = a linha passa de { $most } caracteres: encurte
typing_near_command = { $input } não é um comando: você quis dizer “{ $name }”?
typing_not_a_command = { $input } não é um comando: “help” mostra a lista
typing_init_or_shot = “i { $number }” pode ser uma nova partida ou um tiro: digite “init { $number }” ou “shoot i{ $number }”
typing_missing = falta { typing_part }
typing_twice = { typing_part } aparece duas vezes
typing_unexpected = { $input } não cabe aqui
typing_not_a_number = { $input } não é um número a partir de 1
typing_not_a_cell = { LETTERS() ->
    [columns] { $input } não é uma casa: escreva a coluna e a linha, como em B4; { $range }
   *[rows] { $input } não é uma casa: escreva a linha e a coluna, como em B4; { $range }
}
typing_not_latin = a letra em { $input } não é do alfabeto latino: troque o layout do teclado e digite a casa de novo
typing_off_grid = { $input } fica fora do tabuleiro
typing_not_a_ship = { $input } não é um navio: esta frota tem { $ships }
typing_not_an_orientation = { $input } não é uma orientação: use h ou v
typing_not_a_heading = { $input } não é um rumo: use n, e, s ou w
typing_two_headings = de um canto, o torpedo pode seguir dois rumos: digite “{ $one }” ou “{ $other }”
typing_wrong_ends = { $one } e { $other } não podem ser as pontas do { ship }: ele tem { n_length }, na horizontal ou na vertical
typing_not_an_opponent = { $input } não é um oponente: as opções são { $words }, ou jogue contra uma pessoa com “versus NAME”
typing_not_a_setting = { $input } não é um ajuste: as opções são { $words }
typing_bad_value = { $setting } não pode ser { $input }: só aceita { $allowed }
typing_not_a_relay = { $input } não é um relay: escolha default, off ou um endereço como https://relay.example.org
typing_not_a_date = { $input } não é uma data: escreva ano, mês e dia, como em 2026-12-01
typing_not_a_port = { $input } não é uma porta: escolha de 1 a 65535
typing_long_chat = uma mensagem de chat tem no máximo { $most } caracteres: encurte
typing_unconfirmed = isso apagaria todas as partidas concluídas: para confirmar, digite “history clear confirm”
