weapon_bar_charge = { $who ->
    [you] Sua carga: { $charge } de { $full }
    [enemy] Carga inimiga: { $charge } de { $full }
   *[named] Carga de { $name }: { $charge } de { $full }
}
weapon_bar_charge_tip = { weapon_bar_charge }. Cada tiro comum na água e cada acerto sofrido rendem 1 de carga.
weapon_bar_button = { weapon_title }, { $price } de carga.
weapon_bar_carrier = É a arma do seu { ship }.

weapon_bar_lost = Afundou
weapon_bar_lost_tip = Você perdeu o { weapon } quando seu { ship } afundou.
weapon_bar_needs = { $charge ->
    [one] Falta { $charge }
   *[other] Faltam { $charge }
}
weapon_bar_needs_tip = O { weapon } custa { $price } de carga, e você tem { $charge }.
