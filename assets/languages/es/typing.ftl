typing_no_size = las reglas necesitan un tamaño de 6 a 15, como en «10 classic»
typing_bad_size = { LETTERS() ->
    [columns] { $input } no es un tamaño de tablero: elige de 6 a 15, o columnas y filas, como 10x14
   *[rows] { $input } no es un tamaño de tablero: elige de 6 a 15, o filas y columnas, como 10x14
}
typing_unknown_rule = { $input } no es una regla: las opciones son { $words }
typing_conflict = { $one } y { $other } no son compatibles: elige una opción
typing_no_ships = la flota no tiene barcos: indica sus largos, como en fleet/4-3-2-1
typing_too_many_ships = una flota tiene como máximo { $most } barcos, no { $ships }
typing_bad_length = { $input } no es un largo de barco: cada uno va de 1 a { $most }, como en fleet/4-3-2-1
typing_crowded = no hay forma de colocar { $ships ->
    [one] { $ships } barco
   *[other] { $ships } barcos
} de { $cells } casillas en total en { $islands ->
    [yes] { $apart ->
        [yes] { $size } con islas, sin que se toquen
       *[no] { $size } con islas
    }
   *[no] { $apart ->
        [yes] { $size }, sin que se toquen
       *[no] { $size }
    }
}
typing_crowded_remedy = quita barcos o elige un tablero mayor
typing_too_small = la flota { option_word } necesita un tablero de al menos { $least } × { $least } o con igual número de casillas, no de { $size }
typing_too_large = la flota original es para tableros de hasta 10 × 10, no de { $size }: elige la clásica (classic), la rusa (russian) o una propia
typing_bad_volley = { $input } no es un tamaño de salva: indica de 2 a 9 disparos, como en salvo/3
typing_unreadable_ship = { $input } no es un barco: escribe su primera casilla, h o v, y su largo, como en a1h5
typing_extra_ship = { $input } no es un barco que le quede a esta flota, formada por { $ships }
typing_long_name = { $input } supera los { $most } caracteres: acórtalo
typing_not_a_name = { $input } no es un nombre: usa de 1 a { $most } caracteres visibles
typing_not_a_tag = { $input } no es una etiqueta: usa solo letras y cifras
typing_use_as_in = usa «{ $syntax }», como en «{ $example }»
typing_use = usa «{ $syntax }»
typing_part = { $part ->
    [action] la acción
    [cell] la casilla
    [file] el nombre del archivo
    [line] la fila o columna
    [mark] la marca (ship, water u off)
    [name] el nombre
    [number] el número
    [orientation] la orientación
    [ship] el nombre del barco
    [store] el recurso
    [text] el texto
   *[value] el valor
}
typing_long_line = la línea supera los { $most } caracteres: acórtala
typing_near_command = { $input } no es un comando: ¿querías decir «{ $name }»?
typing_not_a_command = { $input } no es un comando: «help» los lista
typing_init_or_shot = «i { $number }» puede ser una partida nueva o un disparo: escribe «init { $number }» o «shoot i{ $number }»
typing_missing = falta { typing_part }
typing_twice = { typing_part } aparece dos veces
typing_unexpected = { $input } no va aquí
typing_not_a_number = { $input } no es un número de 1 en adelante
typing_not_a_cell = { LETTERS() ->
    [columns] { $input } no es una casilla: escribe columna y fila, como B4; { $range }
   *[rows] { $input } no es una casilla: escribe fila y columna, como B4; { $range }
}
typing_not_latin = la letra de { $input } no es latina: cambia la distribución del teclado y vuelve a escribir la casilla
typing_off_grid = { $input } está fuera del tablero
typing_not_a_ship = { $input } no es un barco: esta flota tiene { $ships }
typing_not_an_orientation = { $input } no es una orientación: usa h o v
typing_not_a_heading = { $input } no es un rumbo: usa n, e, s o w
typing_two_headings = desde una esquina, un torpedo puede seguir dos rumbos: escribe «{ $one }» o «{ $other }»
typing_wrong_ends = { $length ->
    [one] { $one } y { $other } no pueden ser los extremos { ship.of }: mide { $length } casilla, en horizontal o en vertical
   *[other] { $one } y { $other } no pueden ser los extremos { ship.of }: mide { $length } casillas, en horizontal o en vertical
}
typing_not_an_opponent = { $input } no es un rival: las opciones son { $words }, o juega contra una persona con «versus NAME»
typing_not_a_setting = { $input } no es un ajuste: las opciones son { $words }
typing_bad_value = { $setting } no puede ser { $input }: elige { $allowed }
typing_not_a_relay = { $input } no es un repetidor: elige default, off o una dirección como https://relay.example.org
typing_not_a_date = { $input } no es una fecha: escribe año, mes y día, como 2026-12-01
typing_not_a_port = { $input } no es un puerto: elige de 1 a 65535
typing_long_chat = una línea de chat tiene como máximo { $most } caracteres: acórtala
typing_unconfirmed = esto borraría todas las partidas terminadas: para hacerlo, escribe «history clear confirm»
