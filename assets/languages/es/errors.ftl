error_sentence = { $error }.
error_with_remedy = { $cause }: { $remedy }

error_no_such_mission = no existe la misión { $number }: elige de 1 a { $missions }
error_mission_locked = la misión { $number } aún está bloqueada: gana antes la misión { $next }
error_hunt_to_come = la cacería del { $date } aún no ha llegado: hoy es { $today }
error_no_hunt = no hubo cacería el { $date }: la primera fue el { $first }
error_against_oneself = { $name } eres tú: indica el nombre de la otra persona
error_name_taken = ya hay alguien que se llama { $name }: elige otro nombre o cambia con «player»
error_name_reserved = { $name } no sirve como nombre, pues «player» lo tomaría por un comando: elige otro
error_no_player = nadie se llama { $name }: «player» lista los jugadores
error_player_in_use = { $name } es un perfil inicial, está jugando o tiene partidas, y no se borra: «rename» cambia tu propio nombre
error_preset_name = { name_of_preset } es una variante de serie y no se modifica: elige otro nombre
error_not_nearby = no hay partida { $number } en la red local: «join» las lista
error_not_for_kde_remedy = «init 10 fleet/4-3-2-1 alternate» sí le sirve
error_waited_long = tu rival lleva { $seconds } s sin jugar: repite «wait» o usa «leave»
error_no_pattern = no existe la formación { $name }: «pattern list» las muestra
error_no_rule_set = no existe la variante { $name }: «rules» las lista
error_too_many_rule_sets = tienes { $most } variantes, que es el límite: borra antes alguna
error_pattern_misfit = la formación { $name } se hizo para { $rules } y no sirve en esta partida: { $cause }
error_no_such_game = { $games ->
    [one] no existe la partida { $number }: el historial tiene { $games } partida
   *[other] no existe la partida { $number }: el historial tiene { $games } partidas
}
error_no_such_shot = { $fired ->
    [one] no existe el disparo { $number }: en esa partida hiciste { $fired } disparo
   *[other] no existe el disparo { $number }: en esa partida hiciste { $fired } disparos
}
error_exists = { $path } ya existe: elige otro nombre o añade «overwrite»
error_unwritable = no se puede escribir { $path }: { $cause }
error_hunt_elsewhere = esa cacería está abierta en otra copia del juego: termínala allí o cierra esa copia
error_nothing_to_share = no existe ese resultado para compartir: «daily» empieza la cacería de hoy
error_not_deploying = eso solo sirve al desplegar, y la batalla ya empezó: dispara con «shoot» o empieza de nuevo con «new»
error_not_begun = eso solo sirve en la batalla, que no ha empezado: coloca tu flota y usa «begin», o usa «quickStart»
error_game_hidden = eso solo sirve en tu partida, que no está en pantalla: «back» vuelve a ella
error_fleets_hidden = las dos flotas siguen ocultas mientras dos personas comparten pantalla: se muestran al final
error_no_coaching = esta partida empezó sin pistas ni pronóstico: «coach on» los permite antes de que esté lista la primera flota
error_coaching_fixed = las pistas y el pronóstico se eligen antes de que esté lista la primera flota: para cambiarlo, empieza de nuevo con «new»
error_not_at_one_screen = eso solo sirve en una partida entre dos personas: «versus NAME» empieza una
error_handicap_needs_two = la ventaja es para dos personas en una sola pantalla: «versus NAME» empieza una partida así
error_handicap_fixed = la ventaja se fija antes de la batalla: para cambiarla, empieza de nuevo con «new» o «rematch»
error_not_in_game = la ventaja es para una de las dos personas que juegan: indica { $one } o { $other }
error_not_an_aid = { $input } no es una ventaja: elige entre shot, range y marks, o solo off
error_curtain_hidden = eso mostraría una flota que está tras el telón: vuelve antes a la partida
error_nothing_to_peek_at = tus barcos solo se te ocultan en una batalla en una sola pantalla
error_no_curtain = no hay telón que subir: «begin» indica que tu flota está lista
error_opponent_fixed = no se puede cambiar de rival en plena batalla: termínala o empieza de nuevo con «new»
error_no_rematch_yet = hay una batalla en curso: termínala antes o empieza de nuevo con «new»
error_player_fixed = no se puede cambiar de jugador mientras dos personas tienen flotas ocultas: termina la partida o déjala con «new»
error_no_font = este sistema no tiene una fuente para el { settings_language }: instala una, como Noto Sans, y reinicia el juego
error_no_network = esta sesión no tiene red
error_not_connected = aquí no hay ninguna partida en red conectada: usa «host» o «join», o retoma una guardada con «resume»
error_nobody_yet = tu rival aún no ha llegado: espera con «wait» o sal con «leave»
error_fleet_sealed = tu flota está sellada y no puede moverse: la batalla empezará cuando la otra esté lista
error_their_move = le toca a tu rival: espera su jugada
error_rival_away = tu rival está ausente: responde cuando vuelva o sal con «leave»
error_nothing_asked = nadie espera una respuesta
error_nothing_to_resume = no tienes otra partida pendiente, o está abierta en otra copia del programa
error_own_invitation = esa invitación es la tuya: envíasela a alguien
error_kde_has_no_coach = quien juega con KDE no puede aceptar pistas ni pronóstico, así que siguen desactivados
error_too_much_chat = son muchos mensajes de golpe: espera a que se entreguen
error_fleet_unknown = la verdadera flota enemiga nunca se mostró, así que esa partida no se puede retomar
error_nothing_to_undo = no hay nada que deshacer: en esta partida no se ha colocado ni movido ningún barco
error_no_finished_game = aún no hay partidas terminadas: juega una hasta el final o abre una con «import»
error_game_gone = esa partida no está en tu historial: «history» lista las que sí
error_nothing_to_drill = no se encontró ninguna posición para el ejercicio: pídelo de nuevo
error_practising = esto es una práctica: vuelve antes a tu partida con «back»
error_not_practising = esto no es una práctica: «review» abre un análisis
error_nowhere_back = ya estás en tu partida: «back» sale de una práctica o un análisis
error_dropped_outside = el barco se saldría del tablero: suéltalo más adentro
