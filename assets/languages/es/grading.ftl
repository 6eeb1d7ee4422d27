grading_won_by = victoria de { $name }
grading_grade = { $grade ->
    [best] óptimo
    [good] bueno
    [fair] regular
    [poor] malo
   *[wasted] inútil
}
grading_mistake = { lesson_mistake }.
grading_no_ship = En { $cell } no podía haber barco, mientras que { $best_cell } tenía un { $best } %.
grading_as_good = Con un { $chance } %, { $cell } era tan buena como la mejor.
grading_own_choice = Con un { $chance } %, { $cell } era la elección del entrenador, aunque { $best_cell } tenía un { $best } %: ayuda más a encontrar los barcos cortos, que son los que más tardan en aparecer.
grading_as_likely = Con un { $chance } %, { $cell } era tan probable como la elección del entrenador, que también piensa en los barcos cortos. La más probable, { $best_cell }, tenía un { $best } %.
grading_fine = Con un { $chance } %, { $cell } era buena elección, aunque { $best_cell } tenía un { $best } %.
grading_compared = { $cell } tenía un { $chance } %, mientras que { $best_cell } tenía un { $best } %.
grading_enemy_layout = { $armed ->
    [yes] Solo con cañones, la Almirante habría necesitado { $shots } disparos en promedio para hundir la flota enemiga.
   *[no] La Almirante habría necesitado { $shots } disparos en promedio para hundir la flota enemiga.
}
grading_layout = { $who ->
    [named] El despliegue de { $name }
   *[you] Tu despliegue
} era { $verdict ->
    [harder] más difícil de encontrar que la mayoría
    [easier] más fácil de encontrar que la mayoría
   *[usual] de dificultad parecida a la de la mayoría
}: la Almirante necesita { $shots } disparos para { $armed ->
    [yes] hundirlo solo con cañones
   *[no] hundirlo
}, y unos { $usual } para uno hecho al azar.

grading_heading = Análisis de { name_of_game }: { $described }, { $ending }.
grading_costliest = { $who ->
    [named] { $times ->
        [1] El peor error de { $name }: { $title }.
       *[other] El peor hábito de { $name }: { $title }.
    }
   *[you] { $times ->
        [1] Tu peor error: { $title }.
       *[other] Tu peor hábito: { $title }.
    }
}
grading_skill_explained = La destreza es 100 si cada disparo tenía tanta probabilidad de acertar como la pista del entrenador.
grading_too_short = Con tan pocos disparos no se distingue la destreza de la suerte.
grading_explained = Cada disparo se evalúa según lo que se sabía antes de hacerlo.
grading_columns = tiro  cas.  efecto   prob.   mejor  nota
grading_estimates = Algunas probabilidades son estimaciones, con 2 puntos de margen.
grading_rough_estimates = Algunas probabilidades son solo aproximadas.
grading_skill = { $who ->
    [you] Tu destreza: { $skill } de 100.
    [enemy] Destreza del enemigo: { $skill } de 100.
   *[named] Destreza de { $name }: { $skill } de 100.
}
grading_luck = { $kind ->
    [good] { $hits ->
        [one] Suerte: { $luck }, cerca de un impacto más de lo esperable con esos disparos.
       *[other] Suerte: { $luck }, unos { $hits } impactos más de lo esperable con esos disparos.
    }
    [bad] { $hits ->
        [one] Suerte: { $luck }, cerca de un impacto menos de lo esperable con esos disparos.
       *[other] Suerte: { $luck }, unos { $hits } impactos menos de lo esperable con esos disparos.
    }
   *[even] Suerte: { $luck }, más o menos los impactos esperables con esos disparos.
}
grading_costly = { $who ->
    [named] A { $name } le salió caro el disparo { $number }. { $why }
   *[you] Te salió caro el disparo { $number }. { $why } «retry { $number } fresh» retoma desde ahí.
}
grading_poor_aim = { $who ->
    [named] Mala puntería de { $name }. { $why }
   *[you] Mala puntería. { $why }
}
grading_wasted_charge = { $who ->
    [named] Carga desperdiciada por { $name }. { $why }
   *[you] Carga desperdiciada. { $why }
}
