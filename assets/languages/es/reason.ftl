reason_in_log = Motivo: { $reason }

reason_hits = { $hits ->
    [one] { $hits } impacto
   *[other] { $hits } impactos
}
reason_ships_afloat = { $afloat ->
    [one] { $afloat } barco
   *[other] { $afloat } barcos
}

reason_forfeit = { rival_title } infringió las reglas, así que pierde la batalla.
reason_cheated = { rival_title } infringió las reglas, así que la derrota no cuenta.
reason_early_surrender = { $side ->
    [won] { rival_title } se rindió tras { turn_count }, antes de que la batalla tomara forma.
    [lost] Te rendiste tras { turn_count }, demasiado pronto para distinguir destreza de suerte.
   *[named] { rival_title } se rindió ante { $winner } tras { turn_count }, antes de que la batalla tomara forma.
}
reason_surrender = { $side ->
    [won] { rival_title } se rindió con { reason_ships_afloat } aún a flote; tú tenías { $kept }.
    [lost] Te rendiste con { reason_ships_afloat } aún a flote; { rival } tenía { $kept }.
   *[named] { rival_title } se rindió con { reason_ships_afloat } aún a flote; { $winner } tenía { $kept }.
}
reason_flagship = { $side ->
    [lost] Todo dependía de tu { ship }: { rival } l{ ship.ending } encontró con el disparo { $found } y l{ ship.ending } hundió con el { $sunk }.
   *[won] Todo dependía { ship.of } { rival.of }: l{ ship.ending } encontraste con el disparo { $found } y l{ ship.ending } hundiste con el { $sunk }.
}
reason_held_out = Aguantaste más que { rival }, que agotó su margen de { turn_count } cuando aún tenías { reason_ships_afloat } a flote.
reason_out_of_turns = { $mistakes ->
    [0] Agotaste tu margen de { turn_count } con { reason_ships_afloat } aún a flote, aunque no hiciste ninguna mala jugada.
    [one] Agotaste tu margen de { turn_count } con { reason_ships_afloat } aún a flote, tras { $mistakes } mala jugada.
   *[other] Agotaste tu margen de { turn_count } con { reason_ships_afloat } aún a flote, tras { $mistakes } malas jugadas.
}

reason_first_move = { $side ->
    [won] Disparar primero fue decisivo: { rival } se quedó a un impacto de ganarte.
    [lost] Te quedaste a un impacto de ganar, pero { rival } había disparado primero.
   *[named] { rival_title } se quedó a un impacto de ganar, pero { $winner } había disparado primero.
}
reason_aim = { $side ->
    [won] Elegiste mejor los disparos: { $better } de destreza, frente a { $worse } { rival.of }.
    [lost] { rival_title } eligió mejor los disparos: { $better } de destreza, y tú, { $worse }.
   *[named] { $winner } eligió mejor los disparos: { $better } de destreza, frente a { $worse } { rival.of }.
}
reason_winners_luck = { $side ->
    [won] La suerte te acompañó: tus disparos lograron { reason_hits } más de lo esperable.
    [lost] La suerte acompañó { rival.to }: sus disparos lograron { reason_hits } más de lo esperable.
   *[named] La suerte acompañó a { $winner }: sus disparos lograron { reason_hits } más de lo esperable.
}
reason_losers_luck = { $side ->
    [lost] Tuviste mala suerte: tus disparos lograron { reason_hits } menos de lo esperable.
   *[won] { rival_title } tuvo mala suerte: sus disparos lograron { reason_hits } menos de lo esperable.
}
reason_neighbours = { $side ->
    [won] Los barcos { rival.of } estaban muy juntos: encontraste { $ships } al intentar rematar otro.
    [lost] Tus barcos estaban muy juntos: { rival } encontró { $ships } al intentar rematar otro.
   *[named] Los barcos { rival.of } estaban muy juntos: { $winner } encontró { $ships } al intentar rematar otro.
}
reason_last_ship = { $side ->
    [won] Tu { ship } te salvó: con tus demás barcos hundidos, { rival } falló { $shots } veces seguidas.
    [lost] { ship.title } { rival.of } no aparecía: con los demás barcos hundidos, fallaste { $shots } veces seguidas.
   *[named] { ship.title } de { $winner } no aparecía: con los demás barcos hundidos, { rival } falló { $shots } veces seguidas.
}
reason_hidden = { rival_title } se escondió donde sueles buscar tarde, y tus disparos lograron { reason_hits } menos de lo habitual.
reason_firepower = { $side ->
    [won] Tenías más cañones: hiciste { $more } disparos, frente a { $fewer } { rival.of }.
    [lost] { rival_title } tenía más cañones: hizo { $more } disparos, y tú, { $fewer }.
   *[named] { $winner } tenía más cañones: hizo { $more } disparos, frente a { $fewer } { rival.of }.
}
reason_weapons = { $side ->
    [won] Tus armas rindieron más: { $more } impactos, frente a { $fewer } { rival.of }.
    [lost] Las armas { rival.of } rindieron más: { $more } impactos, y las tuyas, { $fewer }.
   *[named] Las armas de { $winner } rindieron más: { $more } impactos, frente a { $fewer } { rival.of }.
}
reason_finds = { $side ->
    [won] En el disparo { $shot } ya habías encontrado todos los barcos, y { rival } aún buscaba { $unfound } de los tuyos.
    [lost] En el disparo { $shot }, { rival } ya había encontrado todos tus barcos, y tú aún buscabas { $unfound }.
   *[named] En el disparo { $shot }, { $winner } ya había encontrado todos los barcos, y { rival } aún buscaba { $unfound }.
}
reason_margin = { $side ->
    [won] Nada fue decisivo: terminaste antes, y { rival } se quedó a { reason_hits }.
    [lost] Nada fue decisivo: { rival } terminó antes, y te quedaste a { reason_hits }.
   *[named] Nada fue decisivo: { $winner } terminó antes, y { rival } se quedó a { reason_hits }.
}

reason_gave_up = Te rendiste tras { turn_count }, con { reason_ships_afloat } aún a flote.
reason_moves = { $armed ->
    [yes] { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
   *[no] { $moves ->
        [one] { $moves } disparo
       *[other] { $moves } disparos
    }
}
reason_mistakes = Lo que más te perjudicó fue la puntería: elegiste mal en { $mistakes } de { reason_moves }.
reason_good_aim = La clave fue la puntería: en { $good } de { reason_moves } elegiste una de las mejores opciones.
reason_lucky = La suerte ayudó: tus disparos lograron { reason_hits } más de lo esperable.
reason_unlucky = Tuviste mala suerte: tus disparos lograron { reason_hits } menos de lo esperable.
reason_drought = { $misses ->
    [0] No fallaste nunca.
    [one] Nada fue decisivo, y nunca fallaste dos veces seguidas.
   *[other] Nada fue decisivo: tu búsqueda más larga fue de { $misses } fallos seguidos.
}
