chapter-1 = Aguas propias

mission-1-title = Primera guardia
mission-1-briefing = Tres grandes barcos de prácticas se esconden en la bahía. Esconde tú otros tres y encuentra los suyos. Si aciertas, vuelves a disparar.
mission-1-tip-deploying = Arrastra cada barco al tablero o pulsa Al azar. Luego empieza la batalla.
mission-1-tip-searching = Elige una casilla en aguas enemigas para disparar.
mission-1-tip-wounded = ¡Tocado! Sigue al lado, en una casilla marcada.
mission-1-tip-in-line = Sigue la línea hasta hundir el barco.

mission-2-title = Tres columnas de humo
mission-2-briefing = Nuestro avión de reconocimiento alcanzó a tres corsarios, una vez a cada uno. Donde hay fuego, hay barco. Averigua cómo está orientado y sigue la línea.
mission-2-tip-wounded = Cada fuego es un barco. Tira a una casilla marcada.
mission-2-tip-in-line = Dos impactos dan la línea. Dispara a un extremo.

mission-3-title = Echar la red
mission-3-briefing = Tres barcos largos y mucho mar. Un barco de cuatro no se cuela si disparas cada cuatro casillas, así que deja huecos y ahorra munición.
mission-3-tip-deploying = Separa tus barcos, para que hallar uno no delate al siguiente.
mission-3-tip-searching = Busca solo en las marcas: entre ellas no cabe un barco.
mission-3-tip-wounded = ¡Ahí hay uno! Dispara junto al impacto.
mission-3-tip-in-line = Sigue la línea y luego vuelve a la red.

mission-4-title = El estrecho
mission-4-briefing = Hay contrabandistas cruzando el estrecho. Queda poca agua donde esconderse, para ellos y para ti, y un barco largo cabe en pocos sitios. Búscalos.
mission-4-tip-searching = Dispara donde aún quepa el barco más largo a flote.

mission-5-title = La última pólvora
mission-5-briefing = La santabárbara está casi vacía: hay que aprovechar hasta los fallos. Ahora cada fallo dice a cuántos pasos está el barco más cercano, y traza allí un anillo. Hay un barco en ese anillo, y ninguno dentro.
mission-5-tip-searching = Un fallo traza un anillo. Dispara donde se crucen.
mission-5-tip-wounded = ¡Ahí hay uno! Prueba el lado con más sitio.

chapter-2 = Los canales

mission-6-title = Marcha silenciosa
mission-6-briefing = Un submarino acecha inmóvil en algún punto de todo este mar. Un barrido de sonar rastrea nueve casillas a la vez, y cada fallo normal carga el siguiente. Encuéntralo antes de que se escabulla.
mission-6-tip-searching = Barre con Sonar y dispara dentro del contacto.

mission-7-title = El correo
mission-7-briefing = Tu pequeño crucero lleva el tratado de paz. Los corsarios también leen distancias, y cada fallo los guía a tu barco más cercano. Pon el correo en una esquina y cúbrelo con los escoltas.
mission-7-tip-deploying = Pon el crucero en una esquina, con escoltas entre él y el mar abierto. Deja un hueco, para que un fallo cercano no lo delate.
mission-7-tip-searching = Sigue tus anillos mientras los escoltas atraen el fuego.

mission-8-title = El atolón
mission-8-briefing = Tenemos su doctrina: la orden permanente que cumple toda su flota. Cada barco está amarrado al arrecife. Así que busca por la costa y no gastes ni un proyectil en mar abierto.
mission-8-tip-deploying = La doctrina solo obliga al enemigo. Escóndete donde quieras.
mission-8-tip-searching = Cada barco ocupa alguna de las casillas marcadas.
mission-8-tip-wounded = El resto del barco puede seguir mar adentro.

mission-9-title = Relevo en el mando
mission-9-briefing = Me dejaron el puente ocho turnos y disparé a todas partes. Ahora la flota está en llamas. ¡Perdón! Eso sí, anoté todas las distancias. Donde se cruzan mis anillos debería haber un barco.
mission-9-tip-searching = Dispara a un cruce de anillos o al anillo menor.
mission-9-tip-wounded = Un anillo junto al impacto puede orientarte.

mission-10-title = Asalto al puerto
mission-10-briefing = Su flota supera a la tuya, y los cañones son muy lentos. Envía el avión: suelta cinco bombas en X. Los barcos están amarrados en paralelo, así que el primero que encuentres te dirá cómo van todos.
mission-10-tip-searching = Elige Avión y suelta las cinco bombas en agua libre.
mission-10-tip-wounded = Van todos en horizontal o todos en vertical.

chapter-3 = Alta mar

mission-11-title = El enjambre
mission-11-briefing = Cada bando dispara un proyectil por barco a flote, así que cada uno que hundas merma la próxima salva enemiga. Un fallo dice además si hay un barco justo al lado: un proyectil rastrea cinco casillas.
mission-11-tip-searching = Dispara a salto de caballo, lejos de los bordes.
mission-11-tip-wounded = Remata a los tocados: cada uno es un tiro menos.

mission-12-title = Pasillo de torpedos
mission-12-briefing = Un convoy se escurre entre los arrecifes, y tu submarino está solo. El cañón de cubierta jamás rastrearía todo esto a tiempo. Un torpedo barre un canal entero, y empiezas con nueve.
mission-12-tip-searching = Lanza un Torpedo por un canal largo sin explorar.
mission-12-tip-wounded = Remata con el cañón y guarda los torpedos.

mission-13-title = Hasta el alba
mission-13-briefing = A esta flota no se la vence: se la aguanta. Conozco al Comodoro: dispara donde un barco tiene más sitio y deja los bordes para el final. Mantén un barco a flote hasta el alba.
mission-13-tip-deploying = El Comodoro busca primero en mar abierto. Pon tus barcos en los bordes, bien separados, y los pequeños en las esquinas.
mission-13-tip-wounded = Cada barco que hundes es un tiro menos.

mission-14-title = Directo a la cabeza
mission-14-briefing = La insignia del Comodoro ondea en su acorazado. Húndelo y el resto se rendirá. Los escoltas no se alejan de él, y cada impacto dice qué barco tocó. No te detengas a hundir un escolta: te está señalando el camino.
mission-14-tip-searching = Deja huecos: el buque insignia mide cuatro casillas.
mission-14-tip-wounded = ¿Un escolta? Déjalo y busca a dos pasos o menos.
mission-14-tip-in-line = Sigue la línea solo si es el acorazado.

mission-15-title = La Almirante
mission-15-briefing = Así que eres tú. Mi bloqueo ocupa las dos diagonales de este mar, y no me importa que lo sepas. Yo disparo primero, y mis cañones ya están calientes. Anillos, doctrina, armas: lo vas a necesitar todo.
mission-15-tip-searching = Sigue los anillos. Cada barco toca una diagonal.
