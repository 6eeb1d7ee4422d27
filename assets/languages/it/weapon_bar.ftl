weapon_bar_charge = { $who ->
    [you] La tua carica: { $charge } su { $full }
    [enemy] Carica nemica: { $charge } su { $full }
   *[named] Carica di { $name }: { $charge } su { $full }
}
weapon_bar_charge_tip = { weapon_bar_charge }. Ogni tiro normale in acqua e ogni centro subìto danno 1 di carica.
weapon_bar_button = { weapon_title }, { $price } di carica.
weapon_bar_carrier = Si trova a bordo { ship.of }.

weapon_bar_lost = A picco
weapon_bar_lost_tip = Hai perso { weapon.the } con { ship.your }.
weapon_bar_needs = { $charge ->
    [one] Manca { $charge }
   *[other] Mancano { $charge }
}
weapon_bar_needs_tip = { weapon.title } costa { $price } di carica, e tu ne hai { $charge }.
