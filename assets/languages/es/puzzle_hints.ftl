puzzle_hint_line = { $name }. { $reason }

puzzle_step_full = { $total ->
    [0] Una línea vacía
   *[other] Una línea completa
}
puzzle_step_full_why = { $total ->
    [0] La { puzzle_line } tiene un total de 0, así que es toda agua.
    [one] La { puzzle_line } ya tiene su única casilla de barco, así que el resto es agua.
   *[other] La { puzzle_line } ya tiene sus { $total } casillas de barco, así que el resto es agua.
}

puzzle_step_needs_all = El sitio justo
puzzle_step_needs_all_why = { $needs ->
    [one] A la { puzzle_line } le falta { $needs } casilla de barco y solo le queda una libre, así que hay barco en { $cells }.
   *[other] A la { puzzle_line } le faltan { $needs } casillas de barco y solo le quedan { $needs } libres, así que hay barco en { $cells }.
}

puzzle_given_part = { $given ->
    [W] agua
    [S] un barco entero de una casilla
    [T] el extremo superior de un barco
    [B] el extremo inferior de un barco
    [L] el extremo izquierdo de un barco
    [R] el extremo derecho de un barco
    [C] una parte central de un barco
   *[V] parte de un barco
}
puzzle_step_goes_on = Un extremo continúa
puzzle_step_goes_on_why = La casilla fija { $cell } es { puzzle_given_part }, así que ese barco sigue en { $cells }.
puzzle_step_given_water = Agua junto a una fija
puzzle_step_given_water_why = La casilla fija { $cell } es { puzzle_given_part }, y los barcos nunca se tocan, así que { puzzle_are_water }.
puzzle_are_water = { $count ->
    [one] { $cells } es agua
   *[other] { $cells } son agua
}

puzzle_step_corners = Esquinas despejadas
puzzle_step_corners_why = Nada toca el barco de { $piece }, ni por las esquinas, así que { puzzle_are_water }.

puzzle_step_middle = Barco a ambos lados
puzzle_step_middle_blocked = { $way ->
    [horizontal] La casilla fija { $cell } es una parte central de un barco que no cabe en vertical, así que va en horizontal, por { $cells }.
   *[vertical] La casilla fija { $cell } es una parte central de un barco que no cabe en horizontal, así que va en vertical, por { $cells }.
}
puzzle_step_middle_joined = La casilla fija { $cell } es una parte central y tiene barco a un lado, así que también lo hay al otro, en { $cells }.

puzzle_step_ends = Más largo no puede ser
puzzle_step_ends_why = El barco de { $piece } ya mide { $length }, como el más largo de la flota, así que termina ahí y { puzzle_are_water }.

puzzle_step_only_place = Un solo sitio
puzzle_step_only_place_why = { $ships ->
    [one] El barco más largo que falta, de { $length }, solo cabe en un sitio, así que hay barco en { $cells }.
   *[other] Los { $ships } barcos más largos que faltan, de { $length } cada uno, solo caben en { $ships } sitios, así que hay barco en { $cells }.
}

puzzle_step_cannot_grow = No puede crecer
puzzle_step_too_long_why = El barco más largo que falta mide { $longest }, y con barco en { $cells } el tramo de { $piece } mediría más.
puzzle_step_cannot_grow_why = Con estos totales y marcas, ninguno de los barcos que faltan puede cubrir a la vez el tramo de { $piece } y { $cells }.

puzzle_step_no_room = Falta sitio
puzzle_step_gap_why = El barco más corto que falta mide { $shortest } y necesita un hueco mayor, así que { puzzle_are_water }.
puzzle_step_no_room_why = Ya están todos los barcos de una casilla, y uno más largo en { $cell } no cabría o superaría el total de la fila { $row } o la columna { $column }, así que es agua.

puzzle_step_must_grow = Tiene que crecer
puzzle_step_must_grow_why = { $is_outgrown ->
    [yes] No queda por hallar ningún barco de { $length }, así que el tramo de { $piece } debe crecer, y todo barco que cabe ahí cubre { $cells }.
   *[no] El tramo de { $piece } no puede terminar ahí, y todo barco que cabe en ese sitio cubre { $cells }.
}

puzzle_step_shared = Común a todos los sitios
puzzle_step_shared_why = { $ships ->
    [one] Todos los sitios que le quedan al barco de { $length } cubren { $cells }, así que ahí hay barco.
   *[other] Los { $ships } barcos de { $length } que faltan no tienen sitios suficientes sin cubrir { $cells }, así que ahí hay barco.
}

puzzle_step_ruled_out = Estorba en todos los sitios
puzzle_step_ruled_out_why = { $ships ->
    [one] Todos los sitios que le quedan al barco de { $length } tocan { $cells }, así que ahí hay agua.
   *[other] Con barco en { $cells } no habría sitios suficientes para los { $ships } barcos de { $length } que faltan, así que ahí hay agua.
}

puzzle_step_wrong = Una marca errónea
puzzle_step_wrong_why = { $mark ->
    [ship] En { $cell } no hay barco: quita esa marca antes de seguir.
   *[water] En { $cell } no hay agua: quita esa marca antes de seguir.
}

puzzle_what_if = Una hipótesis
puzzle_what_if_why = { $mark ->
    [ship] Poner agua en { $cell } llevaría a una contradicción, así que es barco.
   *[water] Poner barco en { $cell } llevaría a una contradicción, así que es agua.
}
puzzle_what_if_too_long = Lo demuestra una búsqueda de todas las continuaciones, con más pasos de los que nadie podría seguir.
puzzle_suppose = { $mark ->
    [ship] Supón que { $cell } fuera barco.
   *[water] Supón que { $cell } fuera agua.
}
puzzle_hence = { $mark ->
    [ship] Por tanto, { $cell } no puede ser agua: es barco.
   *[water] Por tanto, { $cell } no puede ser barco: es agua.
}
puzzle_fault_over = Pero ahora la { puzzle_line } tiene más casillas de barco que su total.
puzzle_fault_short = Pero ahora a la { puzzle_line } no le quedan casillas suficientes para su total.
puzzle_fault_touching = Pero ahora el barco de { $cell } toca otro por una esquina.
puzzle_fault_middle = Pero ahora la casilla fija { $cell }, que es una parte central, no puede tener barco a ambos lados.
puzzle_fault_too_many = Pero ahora hay más barcos de { $length } de los que tiene la flota.
puzzle_fault_no_place = { $places ->
    [0] Pero ahora falta un barco de { $length }, y las marcas y los totales no le dejan sitio.
    [one] Pero ahora los barcos de { $length } que faltan solo tienen { $places } sitio entre todos.
   *[other] Pero ahora los barcos de { $length } que faltan solo tienen { $places } sitios, y no bastan.
}
puzzle_fault_stranded = Pero ahora ninguno de los barcos que faltan encaja sobre el tramo de { $cell }.
