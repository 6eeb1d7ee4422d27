weapons_how_charge_comes = Chaque tir simple à l’eau et chaque impact subi rapportent 1 de charge.
weapons_rule = La jauge va jusqu’à { $most }. Une arme coûte un tour, et coule avec le dernier navire qui la porte.
weapons_price = { weapon_title }, { $price } de charge, à bord { ship.of }.
weapons_charge_of_two = La charge est de { $first } pour { $one }, et de { $second } pour { $two }.
weapons_charge = Votre charge est de { $own }, et celle de l’ennemi de { $enemy }.
weapons_ready = Avec { $charge } de charge, vous pouvez utiliser : { $weapons }.
weapons_aim_torpedo = torpille depuis { $cell }, vers { $way ->
    [n] le haut
    [e] la droite
    [s] le bas
   *[w] la gauche
}
weapons_aim_broadside = { $way ->
    [horizontal] bordée horizontale en { $cell }
   *[vertical] bordée verticale en { $cell }
}
weapons_aim = { weapon } en { $cell }
weapons_reach = { $count ->
    [0] { $aim } : n’atteint rien de nouveau.
   *[other] { $aim } : atteint { $cells }.
}
weapons_contact = { $contact ->
    [yes] contact
   *[no] aucun contact
}
weapons_hits = { $hits ->
    [0] aucun impact
    [one] { $hits } impact
   *[other] { $hits } impacts
}
weapons_hint = { $weapon ->
    [sonar] À jouer : { $aim }. Cela vaut environ { $worth } fois un tir simple, avec à peu près { $chance } % de chances de contact.
   *[other] À jouer : { $aim }. Cela vaut environ { $worth } fois un tir simple, avec à peu près { $chance } % de chances de toucher.
}
weapons_wasted = Aucun navire ne pouvait être à portée de ce coup ({ $aim }). Meilleure visée : { $better }.
weapons_best = Ce coup ({ $aim }) valait { $worth } fois un tir simple : aucune visée ne faisait mieux.
weapons_compared = Ce coup ({ $aim }) valait { $worth } fois un tir simple, contre { $most } pour le meilleur ({ $better }).
weapons_wasted_charge = La jauge était pleine après { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
}. Charge perdue : { $charge }. Une arme aurait fait de la place.
