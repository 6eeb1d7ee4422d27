weapon_bar_charge = { $who ->
    [you] Twoja energia: { $charge } z { $full }
    [enemy] Energia wroga: { $charge } z { $full }
   *[named] Energia gracza { $name }: { $charge } z { $full }
}
weapon_bar_charge_tip = { weapon_bar_charge }. Każde zwykłe pudło i każde otrzymane trafienie daje 1 pkt energii.
weapon_bar_button = { weapon_title }, { $price } pkt energii.
weapon_bar_carrier = Tę broń przenosi twój { ship }.

weapon_bar_lost = Na dnie
weapon_bar_lost_tip = Twój { ship } zatonął, więc nie masz już { weapon.genitive }.
weapon_bar_needs = Brak { $charge }
weapon_bar_needs_tip = { weapon_title } kosztuje { $price } pkt energii, a masz { $charge }.
