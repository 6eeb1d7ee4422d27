weapon_bar_charge = { $who ->
    [you] Deine Energie: { $charge } von { $full }
    [enemy] Energie des Gegners: { $charge } von { $full }
   *[named] Energie von { $name }: { $charge } von { $full }
}
weapon_bar_charge_tip = { weapon_bar_charge }. Jeder normale Fehlschuss und jeder erlittene Treffer bringt 1 Energie.
weapon_bar_button = { weapon_title }, { $price } Energie.
weapon_bar_carrier = Dein { ship } trägt diese Waffe.

weapon_bar_lost = weg
weapon_bar_lost_tip = { weapon.title } ging mit deinem { ship } verloren.
weapon_bar_needs = Lade { $charge }
weapon_bar_needs_tip = { weapon.title } kostet { $price } Energie, und du hast { $charge }.
