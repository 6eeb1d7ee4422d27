weapon_bar_charge = { $who ->
    [you] Votre charge : { $charge } sur { $full }
    [enemy] Charge ennemie : { $charge } sur { $full }
   *[named] { $name }, charge : { $charge } sur { $full }
}
weapon_bar_charge_tip = { weapon_bar_charge }. Chaque tir simple à l’eau et chaque impact subi rapportent 1 de charge.
weapon_bar_button = { weapon_title }, { $price } de charge.
weapon_bar_carrier = Votre { ship } porte cette arme.

weapon_bar_lost = Coulé
weapon_bar_lost_tip = Vous avez perdu { weapon.the } avec votre { ship }.
weapon_bar_needs = Manque { $charge }
weapon_bar_needs_tip = { weapon.title } demande { $price } de charge, et vous en avez { $charge }.
