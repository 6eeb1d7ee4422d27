weapons_how_charge_comes = Cada fallo normal y cada impacto que recibes dan 1 de carga.
weapons_rule = Puedes acumular { $most }. Un arma consume el turno y se pierde con el último barco que la lleva.
weapons_price = { weapon_title }: { $price } de carga. Va en { ship.the }.
weapons_charge_of_two = { $one } tiene { $first } de carga, y { $two }, { $second }.
weapons_charge = Tienes { $own } de carga, y el enemigo, { $enemy }.
weapons_ready = Con { $charge } de carga puedes usar: { $weapons }.
weapons_aim_torpedo = { $way ->
    [n] torpedo desde { $cell } hacia arriba
    [e] torpedo desde { $cell } hacia la derecha
    [s] torpedo desde { $cell } hacia abajo
   *[w] torpedo desde { $cell } hacia la izquierda
}
weapons_aim_broadside = { $way ->
    [horizontal] andanada horizontal en { $cell }
   *[vertical] andanada vertical en { $cell }
}
weapons_aim = { weapon } en { $cell }
weapons_reach = { $count ->
    [0] { $aim }: no alcanza nada nuevo.
   *[other] { $aim }: alcanza { $cells }.
}
weapons_contact = { $contact ->
    [yes] contacto
   *[no] sin contacto
}
weapons_hits = { $hits ->
    [0] sin impactos
    [one] { $hits } impacto
   *[other] { $hits } impactos
}
weapons_hint = { $weapon ->
    [sonar] Usa el { $aim }: equivale a unos { $worth } disparos normales, con cerca del { $chance } % de probabilidad de contacto.
    [broadside] Usa la { $aim }: equivale a unos { $worth } disparos normales, con cerca del { $chance } % de probabilidad de impacto.
   *[other] Usa el { $aim }: equivale a unos { $worth } disparos normales, con cerca del { $chance } % de probabilidad de impacto.
}
weapons_wasted = Esta jugada ({ $aim }) no podía alcanzar ningún barco. La mejor: { $better }.
weapons_best = Esta jugada ({ $aim }) valía { $worth } disparos normales: no había blanco mejor.
weapons_compared = Esta jugada ({ $aim }) valía { $worth } disparos normales; la mejor ({ $better }), { $most }.
weapons_wasted_charge = { $shots ->
    [one] El medidor estaba lleno tras { $shots } disparo, y se desperdició { $charge } de carga. Usar un arma lo habría evitado.
   *[other] El medidor estaba lleno tras { $shots } disparos, y se desperdició { $charge } de carga. Usar un arma lo habría evitado.
}
