refusal_grid_range = { LETTERS() ->
    [columns] as colunas vão de A até { $letter }, e as linhas, de 1 a { $number }
   *[rows] as linhas vão de A até { $letter }, e as colunas, de 1 a { $number }
}
refusal_off_grid = { $cell } fica fora do tabuleiro
refusal_sticks_out = { $placed } sairia do tabuleiro
refusal_aground = { $placed } encalharia em { $land }
refusal_crosses = { $placed } cruzaria { ship_placed }
refusal_touches = { $placed } tocaria { ship_placed }
refusal_not_in_fleet = esta frota não tem { ship }
refusal_none_left = não resta nenhum { ship } para posicionar
refusal_no_ship_at = nenhum navio seu ocupa { $cell }
refusal_incomplete = a frota não está completa
refusal_no_room = não há espaço para { $ships }
refusal_already_fired = { $cell } já levou tiro
refusal_land = { $cell } é terra
refusal_known_empty = { $cell } fica ao lado de um navio afundado, então está vazia
refusal_found_empty = já se sabe que { $cell } está vazia
refusal_guns_only = estas regras não têm armas
refusal_not_carried = esta frota não tem { ship } para usar o { weapon }
refusal_weapon_lost = você perdeu o { weapon } quando seu { ship } afundou
refusal_too_little_charge = o { weapon } custa { $price } de carga, e você tem { $charge }
refusal_torpedo_misfit = o torpedo deve entrar pela borda, rumo ao interior do tabuleiro
refusal_misfit = um { weapon } em { $cell } sairia do tabuleiro
refusal_nothing_in_reach = um { weapon } em { $cell } não alcançaria nenhuma casa em que se possa atirar
refusal_repeated = { $cell } aparece duas vezes na salva
refusal_wrong_volley = { $due ->
    [one] este turno é de { $due } tiro, não de { $given }
   *[other] este turno é de { $due } tiros, não de { $given }
}
refusal_out_of_turn = isso está fora da vez
refusal_wrong_cells = a resposta não é sobre as casas que levaram tiro
refusal_impossible = nenhuma frota daria essa resposta para { $cell }
refusal_over = a batalha acabou
refusal_sticks_out_remedy = ele tem { n_length }; { $range }
refusal_aground_remedy = mantenha-o na água
refusal_crosses_remedy = mova um deles
refusal_touches_remedy = nestas regras os navios não se tocam, nem na diagonal
refusal_not_in_fleet_remedy = ela tem { $ships }
refusal_none_left_remedy = mova ou retire um que esteja no tabuleiro
refusal_no_ship_at_remedy = “list” mostra onde eles estão
refusal_incomplete_remedy = posicione { $ships }
refusal_no_room_remedy = mova ou retire um navio, ou limpe o tabuleiro
refusal_cell_remedy = escolha outra casa
refusal_guns_only_remedy = “init 10 classic alternate arsenal” inicia uma partida com armas
refusal_weapon_remedy = use outra arma ou um tiro comum
refusal_too_little_charge_remedy = cada tiro comum na água e cada acerto sofrido rendem 1
refusal_torpedo_misfit_remedy = indique uma casa da borda, como em “torpedo c1”
refusal_misfit_remedy = mire mais para dentro
refusal_land_remedy = atire no mar
refusal_repeated_remedy = indique cada casa só uma vez
refusal_wrong_volley_remedy = { $due ->
    [1] indique uma casa
   *[other] indique todas as casas na mesma linha de comando, separadas por espaço
}
refusal_over_remedy = “new” inicia outra
