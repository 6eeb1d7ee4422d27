new_game_start = Empezar
new_game_host = Crear

new_game_opponent = Rival
new_game_friend = Amigos
new_game_online = En red
new_game_learns = Aprende de tus partidas terminadas.

new_game_invited = ¿Te invitaron?
new_game_join = Unirse a partida
new_game_name = Nombre
new_game_own_name = Tu nombre
new_game_they_have = Tu rival usa
new_game_this_game = Este juego
new_game_kde = KDE Naval Battle
new_game_four_ships = Cuatro barcos
new_game_ten_ships = Diez barcos
new_game_kde_is_direct = KDE se conecta directamente, sin cifrado ni sellos.

new_game_invitation = Recibirás una invitación para enviar por mensaje.

new_game_names = Nombres
new_game_friend_name = Nombre de tu rival
new_game_second_player = Jugador 2
new_game_at_one_screen = Se despliega por turnos en esta pantalla, y luego se ocultan las dos flotas.
new_game_hints = Pistas
new_game_hints_and_odds = Pistas y pronóstico

new_game_handicap = Ventaja
new_game_no_handicap = Nadie
new_game_handicap_for = Para { $name }
new_game_handicap_about = Una ayuda para que los pequeños ganen a los mayores.

new_game_needs_name = Pon tu nombre.
new_game_needs_names = Pon los dos nombres.
new_game_same_names = Los nombres deben ser distintos.

new_game_rules = Reglas
new_game_card = Variante { $name }
new_game_card_tip = { $size }, con { $ships }.
new_game_preview = Vista previa: { $rules }
new_game_fleets = Cada bando esconde { $ships }.
new_game_charge = Las armas cuestan carga.

new_game_house_rules = Reglas propias
new_game_size = Tamaño
new_game_oblong = Alargado
new_game_columns = { LETTERS() ->
    [columns] Filas
   *[rows] Columnas
}
new_game_column_count = { LETTERS() ->
    [columns] { $columns } filas
   *[rows] { $columns } columnas
}
new_game_volley_afloat = Uno por barco
new_game_volley_fixed = Salvas de { $shots }
new_game_hits = Impactos
new_game_misses = Fallos
new_game_fleet = Flota
new_game_turns = Turnos
new_game_weapons = Armas
new_game_spacing = Barcos
new_game_map = Mapa
new_game_opening = Inicio
new_game_keep = Guardar
new_game_ships = { $ships }.
new_game_remove_ship = Quitar { ship.a }
new_game_add_ship = Añadir { ship.a }
new_game_ship_count = { ship }: { $count }
new_game_ship_length = mide { $length }

new_game_set_name = Nombre de la variante
new_game_save = Guardar
new_game_replace = Sustituir
new_game_set_name_taken = Otra variante tiene ese nombre. Pulsa Sustituir o cámbialo.
new_game_kept_as = Estas reglas están guardadas como { $name }.
new_game_delete_set = Borrar esta variante
new_game_grid = { $size }
