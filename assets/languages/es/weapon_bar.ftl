weapon_bar_charge = { $who ->
    [you] Tu carga: { $charge } de { $full }
    [enemy] Carga enemiga: { $charge } de { $full }
   *[named] Carga de { $name }: { $charge } de { $full }
}
weapon_bar_charge_tip = { weapon_bar_charge }. Cada fallo normal y cada impacto que recibes dan 1 de carga.
weapon_bar_button = { weapon_title }, { $price } de carga.
weapon_bar_carrier = Va en tu { ship }.

weapon_bar_lost = Hundido
weapon_bar_lost_tip = { weapon.title } se perdió con tu { ship }.
weapon_bar_needs = { $charge ->
    [one] Falta { $charge }
   *[other] Faltan { $charge }
}
weapon_bar_needs_tip = { weapon.title } cuesta { $price } de carga, y tienes { $charge }.
