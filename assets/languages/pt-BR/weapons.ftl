weapons_how_charge_comes = Cada tiro comum na água e cada acerto sofrido rendem 1 de carga.
weapons_rule = Você acumula até { $most }. Uma arma gasta sua vez e se perde com o último navio que a leva.
weapons_price = { weapon_title }, do { ship }: { $price } de carga.
weapons_charge_of_two = { $one } tem { $first } de carga, e { $two } tem { $second }.
weapons_charge = Sua carga é { $own }, e a do inimigo, { $enemy }.
weapons_ready = Com { $charge } de carga, você pode usar { $weapons }.
weapons_aim_torpedo = { $way ->
    [n] torpedo de { $cell } para cima
    [e] torpedo de { $cell } para a direita
    [s] torpedo de { $cell } para baixo
   *[w] torpedo de { $cell } para a esquerda
}
weapons_aim_broadside = { $way ->
    [horizontal] canhonaço horizontal em { $cell }
   *[vertical] canhonaço vertical em { $cell }
}
weapons_aim = { weapon } em { $cell }
weapons_reach = { $count ->
    [0] { $aim }: não alcança nada novo.
   *[other] { $aim }: alcança { $cells }.
}
weapons_contact = { $contact ->
    [yes] contato
   *[no] sem contato
}
weapons_hits = { $hits ->
    [0] nenhum acerto
    [one] { $hits } acerto
   *[other] { $hits } acertos
}
weapons_hint = { $weapon ->
    [sonar] Use o { $aim }: vale uns { $worth } tiros comuns, com cerca de { $chance }% de chance de contato.
   *[other] Use o { $aim }: vale uns { $worth } tiros comuns, com cerca de { $chance }% de chance de acerto.
}
weapons_wasted = Não podia haver navio ao alcance do { $aim }. A melhor mira era o { $better }.
weapons_best = O { $aim } valia { $worth } tiros comuns, e nenhuma mira valia mais.
weapons_compared = O { $aim } valia { $worth } tiros comuns, enquanto o { $better } valia { $most }.
weapons_wasted_charge = O medidor encheu após { n_shots }, e você desperdiçou { $charge } de carga. Usar uma arma teria aberto espaço.
