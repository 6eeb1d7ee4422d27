voyage-reefs = Los Arrecifes
voyage-fjords = Fiordos Helados
voyage-storm = Tormenta Nocturna

voyage-resolute = Tenaz
voyage-kestrel = Halcón
voyage-bulwark = Baluarte

voyage-abreast-about = Los barcos van todos en horizontal o todos en vertical.
voyage-abreast-advice = Un barco dice cómo van todos.
voyage-edge-about = Cada barco tiene alguna casilla en el borde.
voyage-edge-advice = Busca primero en el borde.
voyage-offshore-about = Ningún barco tiene casillas en el borde del tablero.
voyage-offshore-advice = No gastes tiros en el borde.
voyage-dispersed-about = Los barcos están a más de { $figure } pasos unos de otros.
voyage-dispersed-advice = Busca lejos de los hundidos.
voyage-escort-about = Cada barco menor está a { $figure } pasos o menos del más largo.
voyage-escort-advice = Halla uno: el resto anda cerca.
voyage-echelon-about = { LETTERS() ->
    [columns] No hay dos barcos en una misma columna.
   *[rows] No hay dos barcos en una misma fila.
}
voyage-echelon-advice = { LETTERS() ->
    [columns] Un hundido descarta sus columnas.
   *[rows] Un hundido descarta sus filas.
}
voyage-athwart-about = Cada barco menor va perpendicular al más largo.
voyage-athwart-advice = Un barco dice cómo van los demás.
voyage-anchored-about = Cada barco toca tierra, y no solo por una esquina.
voyage-anchored-advice = Sigue la costa.
voyage-lanes-about = { LETTERS() ->
    [columns] Cada barco va por la columna A, C, E, etc., o por una fila impar.
   *[rows] Cada barco va por la fila A, C, E, etc., o por una columna impar.
}
voyage-lanes-advice = Busca donde se cruzan las rutas.
voyage-blockade-about = Cada barco tiene alguna casilla en una de las dos diagonales.
voyage-blockade-advice = Dispara por las diagonales.

voyage-fog = Niebla
voyage-fog-about = Un fallo solo dice si hay un barco justo al lado.
voyage-gunship = Cañonero
voyage-gunship-about = Cada fallo cuesta 1 más de casco hasta hundir el barco más largo.
voyage-jammer = Inhibidor
voyage-jammer-about = Los fallos no dan distancia hasta hundir un barco.
voyage-deeps = Aguas hondas
voyage-deeps-about = Un fallo solo da distancia en las dos filas y columnas exteriores de cada lado.
voyage-minefield = Campo minado
voyage-minefield-about = { LETTERS() ->
    [columns] Un fallo en la columna B, D, F, etc., cuesta 1 más de casco.
   *[rows] Un fallo en la fila B, D, F, etc., cuesta 1 más de casco.
}
voyage-crossfire = Fuego cruzado
voyage-crossfire-about = Un fallo justo después de otro cuesta 1 más de casco.

voyage-spotter = Vigía
voyage-spotter-about = Cada impacto muestra la orientación de su barco.
voyage-radar = Radar
voyage-radar-about = El primer disparo de cada cacería cuenta las casillas de barco de su fila y su columna.
voyage-compass = Brújula
voyage-compass-about = Dos veces por cacería, un fallo a distancia { $figure } o más muestra qué cuadrantes del anillo tienen barco.
voyage-salvage = Rescate
voyage-salvage-about = Una vez por cacería, hundir un barco sin fallar desde su primer impacto repara { $figure } de casco.
voyage-plating = Blindaje
voyage-plating-about = Una vez por cacería, un fallo justo tras hundir un barco es gratis.
voyage-flotsam = Restos
voyage-flotsam-about = Los { $times } primeros hundidos de cada cacería dan la distancia desde su último impacto.
voyage-buoys = Boyas
voyage-buoys-about = Cada cacería empieza con las distancias desde dos esquinas opuestas.
voyage-searchlight = Reflector
voyage-searchlight-about = Un fallo a distancia 1 muestra qué casillas vecinas tienen barco.
voyage-plotter = Trazador
voyage-plotter-about = Acertar donde se cruzan dos anillos repara { $figure } de casco.
voyage-standoff = Cañón largo
voyage-standoff-about = Una vez por cacería, un fallo a distancia { $figure } o más es gratis.
voyage-pilot = Piloto
voyage-pilot-about = Una vez por cacería, un fallo en el borde del tablero es gratis.
voyage-leadline = Sonda
voyage-leadline-about = { LETTERS() ->
    [columns] Los { $times } primeros fallos de cada cacería cuentan las casillas de barco de su fila.
   *[rows] Los { $times } primeros fallos de cada cacería cuentan las casillas de barco de su columna.
}
voyage-codebook = Claves
voyage-codebook-about = { LETTERS() ->
    [columns] Cuando queda un solo barco, se cuentan las casillas de barco de cada columna.
   *[rows] Cuando queda un solo barco, se cuentan las casillas de barco de cada fila.
}
voyage-ricochet = Rebote
voyage-ricochet-about = { LETTERS() ->
    [columns] Un fallo rebota hasta la punta inferior de su anillo, como disparo gratis.
   *[rows] Un fallo rebota hasta la punta derecha de su anillo, como disparo gratis.
}
voyage-ambush = Emboscada
voyage-ambush-about = Si llevas un fallo o ninguno, el primer impacto de la cacería repara { $figure } de casco.
voyage-magazine = Polvorín
voyage-magazine-about = Si empiezas una cacería sin andanada, recibes una.
voyage-divers = Buzos
voyage-divers-about = Los { $times } primeros hundidos de cada cacería revelan todo hasta { $figure } pasos de su último impacto.
voyage-trophy = Trofeo
voyage-trophy-about = Hundir el barco más largo antes que los demás repara { $figure } de casco.

voyage-harbours = Puertos seguros
voyage-harbours-about = Vencer a un oficial repara { $figure } de casco.
voyage-wary = Oficiales alerta
voyage-wary-about = Toda escala con oficial tiene una amenaza.
voyage-escorts = Escoltas
voyage-escorts-about = Cada flota tiene un barco más, de { $figure } casillas.
voyage-blockaded = Puertos cerrados
voyage-blockaded-about = Vencer a un oficial no repara nada.
voyage-last-stand = Hasta el final
voyage-last-stand-about = Cada fallo cuesta 1 más de casco cuando quedan { $figure } barcos o menos.
