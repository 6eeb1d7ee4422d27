manual_no_return_fire = Nadie te dispara.
manual_opener = { $who ->
    [you] Tú disparas primero.
    [enemy] El enemigo dispara primero.
   *[named] El primer disparo es de { $name }.
}
manual_host_opens = { $opener ->
    [first] Dispara primero quien invita.
    [second] Dispara primero quien se une.
   *[toss] Una moneda decide quién empieza.
}
manual_land = En tierra no se coloca ni se dispara.
manual_rings = Los pasos se cuentan por filas y columnas, también sobre tierra. El agua más cercana se marca como vacía, y el anillo de casillas a esa distancia se mantiene hasta que aciertes en una.
manual_lie = Los barcos van en horizontal o en vertical.
manual_cells = { LETTERS() ->
    [columns] Cada casilla se nombra con la letra de su columna y el número de su fila: B3 es la tercera de la segunda columna.
   *[rows] Cada casilla se nombra con la letra de su fila y el número de su columna: B4 es la cuarta de la segunda fila.
}
manual_heading = { $topic }:
manual_usage = Uso: { $syntax }
manual_init = { LETTERS() ->
    [columns] SIZE va de 6 a 15, o son columnas y filas, como 10x14. La primera palabra de cada grupo es la predeterminada.
   *[rows] SIZE va de 6 a 15, o son filas y columnas, como 10x14. La primera palabra de cada grupo es la predeterminada.
}
manual_own_fleet = La tuya: hasta 20 barcos, de 1 a 5 casillas cada uno.
manual_fixed_salvo = Ese número de disparos por turno, de 2 a 9, sin importar los barcos a flote.
manual_example = Por ejemplo: { $example }
manual_aliases = También: { $words }
manual_starting = Empezar una partida
manual_progress = La campaña y la cacería diaria
manual_voyage = La travesía
manual_puzzles = Batalla naval en solitario
manual_people = Personas
manual_network = En red
manual_deploying = Despliegue
manual_fighting = En batalla
manual_weapons = Armas, con arsenal
manual_coaching = El entrenador
manual_records = Registros
manual_other = Otros

manual_opponents = Rivales, con los disparos que necesitan en promedio para hundir la flota clásica:
manual_players = Jugadores:
manual_rule_set = { $name }: { $rules }
manual_rule_sets = Tus variantes:
manual_no_rule_set = Aún no tienes variantes propias: «rules save NAME» guarda la de esta partida.
manual_presets = Variantes de serie:
manual_pattern = { $name }  (para { $rules })  { $layout }
manual_patterns = Formaciones:
manual_no_pattern = Aún no hay formaciones guardadas: «pattern save NAME» guarda tu despliegue.
manual_setting = { $about } ({ $allowed })
manual_relay = Ayuda a conectar dos equipos (default, off o una dirección)
