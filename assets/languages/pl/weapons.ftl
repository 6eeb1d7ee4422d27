weapons_how_charge_comes = Każde zwykłe pudło i każde otrzymane trafienie daje 1 pkt energii.
weapons_rule = Możesz zebrać najwyżej { $most } pkt. Broń zużywa turę i przepada z ostatnim okrętem, który ją przenosi.
weapons_price = { weapon_title }, { $price } pkt energii, z { ship.genitive }.
weapons_charge_of_two = Energia: { $one } ma { $first }, a { $two } ma { $second }.
weapons_charge = Masz { $own } pkt energii, a wróg { $enemy }.
weapons_ready = Masz { $charge } pkt energii. Do użycia: { $weapons }.
weapons_aim_torpedo = { $way ->
    [n] torpeda z { $cell } w górę
    [e] torpeda z { $cell } w prawo
    [s] torpeda z { $cell } w dół
   *[w] torpeda z { $cell } w lewo
}
weapons_aim_broadside = { $way ->
    [horizontal] kanonada na { $cell } poziomo
   *[vertical] kanonada na { $cell } pionowo
}
weapons_aim = { weapon } na { $cell }
weapons_reach = { $count ->
    [0] { $aim }: nie obejmuje nic nowego.
   *[other] { $aim }: obejmuje { $cells }.
}
weapons_contact = { $contact ->
    [yes] kontakt
   *[no] brak kontaktu
}
weapons_hits = { $hits ->
    [0] bez trafień
   *[other] { n_hits }
}
weapons_hint = { $weapon ->
    [sonar] Najlepszy ruch to { $aim }: daje tyle co około { $worth } zwykłego strzału, a szansa na kontakt to około { $chance }%.
   *[other] Najlepszy ruch to { $aim }: daje tyle co około { $worth } zwykłego strzału, a szansa trafienia to około { $chance }%.
}
weapons_wasted = Ten ruch ({ $aim }) nie mógł dosięgnąć żadnego okrętu. Najlepszy wybór to { $better }.
weapons_best = Ten ruch ({ $aim }) był wart { $worth } zwykłego strzału i nie było lepszego celu.
weapons_compared = Ten ruch ({ $aim }) był wart { $worth } zwykłego strzału, a najlepszy ({ $better }) – { $most }.
weapons_wasted_charge = Po { n_shots.locative } pasek energii był pełny i nadmiar ({ $charge } pkt) przepadł. Warto było użyć broni.
