guide_tab_rules = Reglas
guide_tab_commands = Comandos
guide_tab_keys = Teclas

guide_this_game = Esta partida

guide_mouse = Con el ratón
guide_place = Poner un barco
guide_place_how = Arrástralo desde el muelle, o haz clic en él y luego en el tablero.
guide_move = Moverlo
guide_move_how = Arrástralo de nuevo, o de vuelta al muelle.
guide_rotate = Girarlo
guide_rotate_how = Usa el clic derecho o la rueda sobre él, incluso al arrastrarlo. En pantalla táctil, tócalo.
guide_fire = Disparar
guide_fire_how = Haz clic en una casilla de las aguas enemigas.
guide_salvo = Lanzar una salva
guide_salvo_how = Haz clic en una casilla por disparo y luego en Lanzar salva.
guide_note = Anotar
guide_note_how = Haz clic derecho en una casilla enemiga, o mantén el dedo sobre ella.
guide_weapon = Usar un arma
guide_weapon_how = Haz clic en su botón y luego en el tablero. En pantalla táctil, toca una vez para apuntar y otra para lanzar.

guide_command = Con comandos
guide_deploy = Desplegar
guide_deploy_how = put carrier a1 h, o random. Después, begin.
guide_shoot = Disparar
guide_shoot_how = shoot b4, o solo b4.
guide_two_players = Dos jugadores
guide_two_players_how = Juego › Dos jugadores, o versus NAME. Cada cual despliega sin que mire su rival, y las dos flotas quedan ocultas hasta el final.
guide_network = En red
guide_network_how = Juego › Crear partida te da una invitación para enviar. La otra persona la pega en Juego › Unirse a partida. Cualquiera puede cerrar la ventana y seguir más tarde.
guide_saving = Guardado
guide_saving_how = Cada jugada se guarda. Cierra la ventana cuando quieras: al volver, la partida continúa.
guide_aliases = También { $aliases }.

guide_grid = En un tablero
guide_arrows = Flechas
guide_arrows_how = Mueven el cursor.
guide_enter = Enter
guide_enter_how = Toma o suelta un barco. En agua libre, toma el siguiente del muelle. En batalla, dispara o marca.
guide_shift_enter = Mayús+Enter
guide_shift_enter_how = Pone una nota en la casilla enemiga.
guide_space = R o Espacio
guide_space_how = Gira el barco. R también gira un arma.
guide_delete = Supr
guide_delete_how = Devuelve el barco al muelle.
guide_grid_escape = Esc
guide_grid_escape_how = Devuelve el barco o el arma a su sitio.

guide_box = En el cuadro de comandos
guide_up_down = Arriba, Abajo
guide_up_down_how = Recuperan líneas anteriores.
guide_tab = Tab
guide_tab_how = Completa la línea. Si está vacía, pasa a los tableros y botones.
guide_box_escape = Esc
guide_box_escape_how = Cierra lo que esté abierto o, si no, borra la línea.

guide_lists = En el análisis, las listas y la bitácora
guide_left_right = Izq., Der.
guide_left_right_how = Recorren los disparos.
guide_shift_left_right = Mayús+Izq., Der.
guide_shift_left_right_how = Van al error anterior o al siguiente.
guide_home_end = Inicio, Fin
guide_home_end_how = Van al primero o al último.
guide_pages = RePág, AvPág
guide_pages_how = Desplazan la vista.

guide_anywhere = En cualquier parte
guide_shortcut = { $control }: { $tip }

guide_puzzle_mark = Marcar
guide_puzzle_mark_how = Cada clic alterna entre barco, agua y sin marca. El clic derecho es agua. Arrastra para marcar varias casillas en línea.
guide_puzzle_fill = Llenar
guide_puzzle_fill_how = Pulsa un total para marcar como agua el resto de su línea. El total se atenúa al cumplirse, y se pone rojo si ya es imposible.
guide_puzzle_keys = Teclas
guide_puzzle_keys_how = F6 lleva al tablero. Las flechas mueven el cursor, también hasta los totales. Espacio o Enter es un clic, Mayús+Enter es agua y Supr quita una marca. Mayús con una flecha extiende la marca.
guide_puzzle_type = Escribir
