lesson_no_mistake = El entrenador no encontró errores en tus últimas partidas.
# Infinitives, which serve as a label and after "fue" or a colon, for any player.
lesson_mistake = { $mistake ->
    [left-wounded] no rematar un barco
    [beside-line] salirse de la línea de impactos
    [nothing-fits] disparar donde nada cabe
    [wrong-side] probar el peor lado de un impacto
    [left-contact] ignorar un contacto de sonar
    [chased-wreck] insistir en un barco hundido
    [left-ring] disparar fuera de los anillos
    [missed-crossing] ignorar un cruce de anillos
    [wrong-part-of-ring] probar una mala zona del anillo
    [next-to-miss] buscar junto a un fallo
    [cramped] buscar en un hueco estrecho
    [on-the-edge] ir al borde antes de tiempo
   *[unlikely] ignorar una casilla mucho mejor
}
lesson_cure = { $mistake ->
    [left-wounded] Tras un impacto, dispara a su lado hasta hundir el barco.
    [beside-line] Dos impactos en línea muestran cómo va el barco: dispara a un extremo.
    [nothing-fits] Antes de disparar a un hueco, comprueba que ahí cabe algún barco a flote.
    [wrong-side] Tras un impacto, prueba primero el lado con más sitio para un barco.
    [left-contact] En un contacto siempre hay un barco: busca primero ahí.
    [chased-wreck] Cuenta el largo del barco hundido desde su último impacto: junto a esos impactos no hace falta insistir.
    [left-ring] En un anillo siempre hay un barco: busca primero ahí.
    [missed-crossing] Un solo barco puede explicar dos anillos: prueba donde se cruzan.
    [wrong-part-of-ring] El barco se extiende del anillo hacia fuera, así que prueba donde tenga más sitio.
    [next-to-miss] Un fallo también hace improbables las casillas vecinas. Separa tus disparos.
    [cramped] Junto a un barco hundido o a la costa caben pocos barcos. Busca primero en mar abierto.
    [on-the-edge] En el borde, los barcos caben de menos formas. Busca primero en mar abierto.
   *[unlikely] Dispara donde los barcos que siguen a flote quepan de más formas.
}
lesson_title = { $times ->
    [1] { lesson_mistake }, una vez
   *[other] { lesson_mistake }, { $times } veces
}
lesson_cost = En promedio, eso costó un { $points } % de probabilidad de impacto.
lesson_rate = { $unit ->
    [hits] Por ahora, { $rate } disparos así por cada 10 impactos. Con más partidas se verá la tendencia.
   *[shots] Por ahora, { $rate } veces cada 10 disparos. Con más partidas se verá la tendencia.
}
lesson_trend = { $trend ->
    [better] { $unit ->
        [hits] Vas mejorando: { $now } disparos así por cada 10 impactos en tus últimas { $games } partidas, frente a { $then } antes.
       *[shots] Vas mejorando: { $now } veces cada 10 disparos en tus últimas { $games } partidas, frente a { $then } antes.
    }
    [worse] { $unit ->
        [hits] Vas empeorando: { $now } disparos así por cada 10 impactos en tus últimas { $games } partidas, frente a { $then } antes.
       *[shots] Vas empeorando: { $now } veces cada 10 disparos en tus últimas { $games } partidas, frente a { $then } antes.
    }
   *[same] { $unit ->
        [hits] Casi igual: { $now } disparos así por cada 10 impactos en tus últimas { $games } partidas, frente a { $then } antes.
       *[shots] Casi igual: { $now } veces cada 10 disparos en tus últimas { $games } partidas, frente a { $then } antes.
    }
}
lesson_never_touch = Nunca dejas que tus barcos se toquen.
lesson_seldom_touch = Rara vez dejas que tus barcos se toquen.
lesson_seldom_side_by_side = Tus barcos rara vez se tocan, salvo por las esquinas.
lesson_huddle = Pones tus barcos muy juntos.
lesson_edges = Te gustan los bordes.
lesson_middle = Evitas los bordes.
lesson_lying = { $way ->
    [horizontal] Sueles poner tus barcos en horizontal.
   *[vertical] Sueles poner tus barcos en vertical.
}
lesson_region = { $ninth ->
    [0] Prefieres la zona superior izquierda del tablero.
    [1] Prefieres la zona superior del tablero.
    [2] Prefieres la zona superior derecha del tablero.
    [3] Prefieres la izquierda del tablero.
    [4] Prefieres el centro del tablero.
    [5] Prefieres la derecha del tablero.
    [6] Prefieres la zona inferior izquierda del tablero.
    [7] Prefieres la zona inferior del tablero.
   *[8] Prefieres la zona inferior derecha del tablero.
}
lesson_same_places = Usas los mismos sitios una y otra vez.
lesson_no_habit = No destaca ningún hábito en cómo colocas tus barcos.
lesson_noticed = La Almirante había notado esto: { $habits }
lesson_hid_on_purpose = La Almirante escondió su flota donde sueles buscar tarde.
lesson_no_games = Termina una batalla, misión o cacería, y tus hábitos aparecerán aquí.
lesson_costliest = Tu peor hábito: { lesson_mistake }.
lesson_how_to_drill = «drill» plantea cinco posiciones para practicar.
lesson_latest = Tu error más reciente fue { lesson_mistake }.
lesson_search = { $games ->
    [one] Dónde buscas, de 0 (al principio) a 9 (al final), en { $games } partida:
   *[other] Dónde buscas, de 0 (al principio) a 9 (al final), en { $games } partidas:
}
