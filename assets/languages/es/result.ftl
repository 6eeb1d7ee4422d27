result_unit = { $assisted ->
    [yes] { result_turns }, con ayuda
   *[no] { result_turns }
}
result_turns = { $turn ->
    [turn] { $count ->
        [one] turno
       *[other] turnos
    }
   *[shot] { $count ->
        [one] disparo
       *[other] disparos
    }
}
result_against_par = { $by ->
    [0] { $unit }: justo en el par
   *[other] { $under ->
        [yes] { $unit }: { $by } bajo par
       *[no] { $unit }: { $by } sobre par
    }
}
result_par = { $with_weapons ->
    [yes] Par { $par }: la media de la Almirante solo con cañones
   *[no] Par { $par }: la media de la Almirante aquí
}
result_par_coming = Calculando el par, la media de la Almirante…
result_sunk = Hundiste { $sunk } de { $ships }
result_skill = Destreza, sobre 100
result_skill_of = Destreza de { $name }
result_skill_means = 100 es elegir siempre como el entrenador
result_luck = { $luck ->
    [good] Buena suerte
    [bad] Mala suerte
    [even] Suerte normal
   *[unknown] Suerte
}
result_luck_means = { $luck ->
    [good] Más impactos de lo esperable
    [bad] Menos impactos de lo esperable
   *[even] Más o menos los impactos esperables
}
result_grading = El entrenador evalúa los disparos…
result_figure_spoken = { $figure }. { $title }
result_squares = Tus disparos en orden: azul es agua; amarillo, tocado; rojo, hundido.
result_no_mistakes = Sin errores
result_no_poor_shot = El entrenador no vio malos disparos.

result_finds = De tocado a hundido
result_fire = { $who ->
    [you] Tus tiros
    [named] Tiros de { $name }
   *[enemy] Tiros enemigos
}
result_tally = { $hits ->
    [one] { $hits } impacto
   *[other] { $hits } impactos
} en { $shots ->
    [one] { $shots } tiro
   *[other] { $shots } tiros
}
result_sunk_on = Primer impacto en el disparo { $found }; se hundió en el { $sunk }
result_untouched = Sin descubrir
result_afloat = { $hits ->
    [one] Primer impacto en el disparo { $found }; a flote con { $hits } impacto
   *[other] Primer impacto en el disparo { $found }; a flote con { $hits } impactos
}
result_ship_spoken = { $who ->
    [you] Tu { ship }
    [named] { ship_title } de { $name }
   *[enemy] { ship_title } enemig{ ship.ending }
} en { $cell } { $way ->
    [vertical] vertical
   *[horizontal] horizontal
}: { $fate }
