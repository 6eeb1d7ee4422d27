about_opponent = { $option ->
    [cadet] Dispara al azar, incluso tras acertar. Para niños.
    [lieutenant] Dispara al azar y, si acierta, sigue el barco.
    [captain] Busca en casillas alternas y rodea cada impacto.
    [commodore] Dispara donde tus barcos caben de más formas.
   *[admiral] Planea su búsqueda y puede aprender tus escondites.
}
about_fleet = { $option ->
    [original] Un portaaviones; a mayor tablero, más destructores y cruceros.
    [classic] Los cinco barcos del juego de mesa: 5, 4, 3, 3 y 2 casillas.
   *[russian] Diez barcos, desde un acorazado hasta cuatro lanchas.
}
about_turns = { $option ->
    [streak] Si aciertas, vuelves a disparar.
    [alternate] Un disparo por turno, aciertes o no.
   *[salvo] Un disparo por cada barco tuyo a flote, todos a la vez.
}
about_fixed_salvo = { $shots } disparos por turno, todos a la vez.
about_hits = { $option ->
    [shown] Al hundir un barco, se ve cuál era y dónde estaba.
    [named] Cada impacto dice qué barco tocó.
   *[hidden] Al hundir un barco, se sabe cuál era, pero no dónde estaba.
}
about_misses = { $option ->
    [blind] Un fallo no dice nada más.
    [near] Un fallo dice si justo al lado hay una casilla de barco intacta.
   *[range] Un fallo da la distancia a la casilla de barco intacta más cercana.
}
about_aid = { $option ->
    [shot] Un disparo más por turno.
    [range] Los fallos dan la distancia a la casilla de barco intacta más cercana.
   *[marks] Se marcan las casillas que merecen un disparo.
}
about_spacing = { $option ->
    [touch] Los barcos pueden ir pegados.
   *[apart] Los barcos nunca se tocan, ni por las esquinas.
}
about_map = { $option ->
    [open] Solo agua.
   *[islands] Islas nuevas en cada partida. En tierra, ni barcos ni disparos.
}
about_opener = { $option ->
    [first] Tú disparas primero.
    [second] Tu rival dispara primero.
   *[toss] Una moneda decide quién empieza.
}
about_armament = { $option ->
    [guns] Solo disparos normales.
   *[arsenal] Fallos y daños cargan armas especiales. No admite Salva ni Ocultos.
}
about_preset = { $option ->
    [original] Si aciertas, repites
    [classic] Un disparo por turno
    [board_game] Sabes qué barco tocas
    [ranging] Fallar da la distancia
    [schiffe_versenken] El Schiffe versenken alemán
    [large_sea] 10 × 14, con armas
    [arsenal] Aviones, torpedos, sonar
    [salvo] Un tiro por barco a flote
   *[sea_battle] Diez barcos separados
}
about_weapon = { $option ->
    [barrage] Dispara a un área de 3 × 3.
    [strike] Dispara a una casilla y a sus cuatro vecinas en diagonal.
    [torpedo] Entra por el borde y da en el primer barco de su línea.
    [broadside] Dispara a tres casillas en línea.
   *[sonar] Dice si hay barco en un área de 3 × 3.
}
about_speed = { $option ->
    [relaxed] Con tiempo para ver cada proyectil.
    [normal] Los disparos se ven uno a uno.
    [fast] Los disparos van muy seguidos.
   *[instant] El resultado se ve al instante.
}
about_theme = { $option ->
    [system] Oscuro o claro, como tu sistema.
    [dark] Una noche en el mar.
    [light] Un día en el mar.
   *[contrast] Alto contraste: blanco y amarillo sobre negro.
}
about_motion = { $option ->
    [full] Oleaje, proyectiles, espuma y humo.
   *[reduced] Un mar quieto y en silencio. Nada vuela ni tiembla.
}
about_letters = { $option ->
    [language] Como se acostumbra donde se habla tu idioma.
    [rows] La letra es la fila; el número, la columna.
   *[columns] La letra es la columna; el número, la fila.
}
about_setting = { $setting ->
    [language] El idioma de la ventana
    [letters] Dónde van las letras del tablero
    [sound] Si hay sonido
    [volume] Volumen, en porcentaje
    [sea] Volumen del mar, en porcentaje
    [speed] La velocidad de los disparos
    [theme] Los colores de la ventana
    [motion] Cuánto movimiento hay en pantalla
    [zoom] Tamaño del texto y los controles, en porcentaje
    [learning] La Almirante aprende de tus partidas terminadas
    [log] Si se muestra la bitácora. Con auto, se abre cuando escribes
    [remarks] La máquina hace algún comentario en la batalla
    [nearby] Las partidas se anuncian en la red local
   *[shading] Sombrear las casillas donde no cabe ningún barco a flote
}
