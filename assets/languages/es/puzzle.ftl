puzzle_name = Batalla naval en solitario
puzzle_numbered = Puzle { $number }
puzzle_daily = Puzle del { $date }
puzzle_lesson = Lección { $number } de { $lessons }
puzzle_pasted = Puzle compartido
puzzle_kind = { $size }, { option_word }
puzzle_line = { $is_row ->
    [yes] fila { $name }
   *[no] columna { $name }
}
puzzle_found = { $found } de { $ships } hallados
puzzle_hints = { $hints ->
    [0] sin pistas
    [one] con { $hints } pista
   *[other] con { $hints } pistas
}
puzzle_count = { $solved ->
    [one] { $solved } resuelto
   *[other] { $solved } resueltos
}
about_level = { $option ->
    [easy] Bastan los totales y las casillas fijas.
    [normal] También hay que pensar qué barcos faltan.
    [hard] También hay que comparar posiciones y probar hipótesis cortas.
   *[expert] También hacen falta hipótesis más largas.
}

puzzle_rule_fleet = Sabes qué barcos hay, pero no dónde están. Marca todas las casillas de barco para resolver el puzle.
puzzle_rule_totals = Cada total cuenta las casillas de barco de su fila o columna.
puzzle_rule_apart = Los barcos nunca se tocan, ni por las esquinas.
puzzle_rule_reason = Hay una sola solución, y se halla razonando, sin adivinar.
puzzle_rule_commands = { LETTERS() ->
    [columns] «mark b4 b5 ship» y «mark c1-c4 water» marcan casillas, «fill d» llena de agua el resto de la columna D y «hint» explica un paso.
   *[rows] «mark b4 b5 ship» y «mark c1-c4 water» marcan casillas, «fill d» llena de agua el resto de la fila D y «hint» explica un paso.
}

puzzle_lesson_title = { $number ->
    [1] Los totales
    [2] Las casillas fijas
   *[3] La flota
}
puzzle_lesson_start = { $number ->
    [1] Aquí hay seis barcos ocultos. Cada total, a la derecha y abajo, cuenta las casillas de barco de su fila o columna. Marca lo que deba ser agua y aparecerán los barcos.
    [2] Los barcos nunca se tocan, ni por las esquinas. Una casilla con la esquina doblada es fija. Si acaba en punta, es el extremo de un barco. Si tiene cuatro flechas, es una parte central de uno, horizontal o vertical.
   *[3] Esta vez no bastarán los totales. Mira qué barcos faltan por encontrar y dónde caben.
}
puzzle_lesson_alone = { $number ->
    [1] Busca una línea que ya tenga sus casillas de barco, o que necesite todas las libres.
    [2] Te toca. Busca una línea que ya tenga sus casillas de barco, o que necesite todas las libres.
   *[3] Te toca. Usa los totales y rodea de agua cada barco.
}

puzzle_begun = { $title }: { $kind }. La flota: { $fleet }.
puzzle_resumed = Retomas: { $title }, { $kind }, { $found }.
puzzle_for_practice = Este es de práctica y no afecta a tu racha.
puzzle_marked = { $mark ->
    [ship] Barco en { $cells }.
    [water] Agua en { $cells }.
   *[off] Sin marca en { $cells }.
}
puzzle_many_cells = { $count } casillas
puzzle_nothing_to_fill = Esa línea no tiene casillas libres.
puzzle_undone = Deshecho.
puzzle_redone = Rehecho.
puzzle_cleared = Se quitaron tus marcas. «undo» las recupera.
puzzle_rewound = { $moves ->
    [0] Ninguna marca está mal, así que no se deshace nada.
    [one] Se deshizo { $moves } jugada, y ya ninguna marca está mal.
   *[other] Se deshicieron { $moves } jugadas, y ya ninguna marca está mal.
}
puzzle_ship_found = Hay un barco de { $length } completo, desde { $head }.
puzzle_lines_broken = { $count ->
    [one] Ya no se puede cumplir un total: { $lines }.
   *[other] Ya no se pueden cumplir estos totales: { $lines }.
}
puzzle_clash = Esas marcas incumplen una regla: los barcos nunca se tocan, y deben cuadrar con la flota y las casillas fijas.
puzzle_checked = { $wrong ->
    [0] Ninguna marca está mal.
    [one] { $wrong } marca está mal.
   *[other] { $wrong } marcas están mal.
}
puzzle_offer_rewind = «rewind» vuelve a antes del primer error.
puzzle_hint_hidden = La pista queda oculta.
puzzle_board_key = Leyenda: # barco, ~ agua, . libre. Fijas: O barco de una, < > ^ v extremo, + parte central, @ cualquier parte, = agua.
puzzle_board_left = Por encontrar: { $fleet }.
puzzle_solved = Resuelto en { $time }, { puzzle_hints }.
puzzle_lesson_solved = Resuelto en { $time }
puzzle_solved_in_brief = Resuelto en { $time }, { puzzle_hints }
puzzle_new_best = Nuevo récord
puzzle_first_best = Un tiempo que batir
puzzle_best_is = Tu récord es { $time }
puzzle_repeat = Ya resuelto antes
puzzle_hinted = Con pistas no hay récord
puzzle_after = «puzzle» empieza otro, y «share» da el resultado.
puzzle_shared = { puzzle_name }, { $kind }
puzzle_shared_daily = { puzzle_name }, { $date }, { $kind }
puzzle_today = El puzle de hoy es de { $kind }
puzzle_today_solved = Resolviste el puzle de hoy en { $time }, { puzzle_hints }
puzzle_figures_heading = Puzles: { puzzle_count }.
puzzle_figures = { $kind }: { puzzle_count }, { $hinted } con pistas
puzzle_figures_best = récord { $time }

puzzle_none_on_view = eso solo sirve en un puzle: «puzzle» empieza uno
puzzle_on_view = eso solo sirve en una batalla, y hay un puzle en juego: «new» empieza una batalla y guarda el puzle
puzzle_is_solved = este puzle ya está resuelto: «puzzle» empieza otro
puzzle_given = { $cell } es una casilla fija y no se puede cambiar
puzzle_nothing_to_undo = no hay nada que deshacer: no se ha marcado ninguna casilla
puzzle_nothing_to_redo = no hay nada que rehacer: no se ha deshecho ninguna jugada
puzzle_nothing_to_clear = no hay nada que quitar: no hay casillas marcadas
puzzle_no_solution = ese puzle no tiene solución: comprueba que su id se copió entero
puzzle_several_solutions = ese puzle tiene varias soluciones, así que no se puede resolver razonando: comprueba que su id se copió entero
puzzle_too_hard = ese puzle deja demasiado sin fijar: una búsqueda de { $tries } intentos no aclaró si tiene solución única
puzzle_elsewhere = ese puzle está abierto en otra copia del programa: continúalo allí, o apártalo antes allí con «pause»
puzzle_all_given = ese puzle da todas las casillas de barco, así que no hay nada que resolver
puzzle_to_come = el puzle del { $date } aún no ha llegado: hoy es { $today }
puzzle_none_on = no hay puzle del { $date }: el primero es el del { $first }
puzzle_no_such_lesson = no existe la lección { $number }: elige de 1 a { $lessons }
puzzle_nothing_to_share = el puzle del { $date } aún no está resuelto: juégalo con «puzzle daily { $typed }»
puzzle_bad_size = { $input } no es un tamaño de puzle: elige de { $least } a { $most }
puzzle_not_a_line = { $input } no es una fila ni una columna: indica { LETTERS() ->
    [columns] la letra de una columna, de la A a la { $letter }, o el número de una fila
   *[rows] la letra de una fila, de la A a la { $letter }, o el número de una columna
}, del 1 al { $number }
puzzle_not_in_line = { $one } y { $other } no están en la misma fila ni columna, así que ningún tramo las une

puzzle_id_missing = eso no es el id de un puzle: debe empezar por su tamaño y su flota, como 6x6f3,3,2,1:
puzzle_id_seed = eso es una semilla aleatoria de Boats, que solo Boats puede leer: copia su id de partida, el que lleva dos puntos
puzzle_id_no_totals = el id termina tras la flota: deben seguir dos puntos y los totales
puzzle_id_size = el tablero del id tiene { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
} y { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}: cada lado debe medir de { $least } a { $most }
puzzle_id_long_ship = la flota del id tiene un barco de { $length } casillas: el máximo que se admite es { $most }
puzzle_id_fleet = el barco más largo del id mide { $longest }, así que la flota necesita una cantidad por cada largo hasta ese: tiene { $found }
puzzle_id_no_ships = la flota del id no tiene barcos
puzzle_id_many_ships = la flota del id tiene más de { $most } barcos, el máximo que se admite
puzzle_id_number = el id tiene { $input } donde va un número
puzzle_id_totals = el id necesita { $wanted } totales, uno por columna y fila, y tiene { $found }
puzzle_id_total = el total del id para la { puzzle_line } supera las casillas de esa línea
puzzle_id_letter = el id tiene { $input } entre sus casillas: solo valen de la a a la z, y W, S, T, B, L, R, C y V
puzzle_id_cells = el id tiene más casillas que su tablero
