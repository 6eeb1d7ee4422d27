notice_not_stored = Eso aún no está guardado, y se perderá si sales antes de que se pueda guardar de nuevo.
notice_resumed = Retomas tu partida: { $game }. { $state }
notice_resumed_lobby = Retomas tu partida en red, que aún no ha empezado.
notice_other_games = { $games ->
    [one] Tienes { $games } partida pendiente más: «resume» cambia a ella.
   *[other] Tienes { $games } partidas pendientes más: «resume» cambia a ellas.
}
notice_file_problem = { $error }. Se dejó como estaba.
notice_more_problems = { $files ->
    [one] tampoco se pudo leer { $files } archivo más.
   *[other] tampoco se pudieron leer { $files } archivos más.
}
notice_cannot_save_or_send = { $error }. Tu rival no recibirá nada hasta que se pueda guardar de nuevo.
notice_cannot_save = { $error }. El juego sigue, y se guardará en cuanto se pueda.
notice_may_be_erased = Este navegador puede borrar tus partidas si tardas en volver. Crear copia, en Ajustes, las pone a salvo.
notice_saving_again = Ya se puede guardar, y todo está guardado.
notice_leaving_unsaved = { $error }. Al salir se pierden los cambios desde la última vez que se guardó.
notice_all_saved = Todo está guardado en { $place }
notice_keeps_nothing = Esta sesión no guarda nada: indica con --data-dir dónde guardar.
notice_abandoned = La batalla se guarda como abandonada: ni ganada ni perdida.
notice_abandoned_unsaved = La batalla queda abandonada: ni ganada ni perdida.
notice_left_in_dock = En el muelle, por falta de sitio: { $ships }.
notice_opponent = Tu próxima batalla será contra { rank.the }.
notice_coaching_offered = Habrá pistas y pronóstico si tu rival también los permite.
notice_coaching_on = Ambos bandos pueden pedir pistas y pronóstico en esta partida.
notice_coaching_off = Nadie puede pedir pistas ni pronóstico en esta partida.
notice_welcome = { $is_new ->
    [yes] Hola, { $name }. Aquí empieza tu carrera.
   *[no] Hola de nuevo, { $name }.
}
notice_renamed = Ahora te llamas { $name }.
notice_player_deleted = Se borró el perfil de { $name }.
notice_rule_set_saved = Se guardó la variante { $name }: { $rules }.
notice_rule_set_unsaved = La variante { $name } se puede usar en esta sesión.
notice_rule_set_deleted = Se borró la variante { $name }, que era { $rules }.
notice_rule_set_hidden = La variante { $name } queda oculta.
notice_moved = Moviste { ship.the } a { ship_place }.
notice_rotated = Giraste { ship.the }: queda en { ship_place }.
notice_removed = Devolviste { ship.the } al muelle.
notice_placed_at_random = { $ships ->
    [one] { $ships } barco colocado al azar.
   *[other] { $ships } barcos colocados al azar.
}
notice_cleared = Todos los barcos volvieron al muelle.
notice_undone = Se deshizo el último cambio.
notice_no_ships = Aún no hay barcos colocados.
notice_no_tags = No hay etiquetas en uso.
notice_tags = Etiquetas en uso: { $tags }
notice_pattern_saved = { $replaces ->
    [yes] Se sustituyó la formación { $name }.
   *[no] Se guardó la formación { $name }.
}
notice_pattern_unsaved = La formación { $name } se puede usar en esta sesión.
notice_pattern_loaded = Se cargó la formación { $name }.
notice_pattern_deleted = Se borró la formación { $name }.
notice_pattern_hidden = La formación { $name } queda oculta, pero su archivo aún no se puede borrar.
notice_studied = { $games ->
    [one] La Almirante aprende dónde pones tus barcos y dónde buscas, y ya estudió { $games } partida terminada. «set learning off» lo impide.
   *[other] La Almirante aprende dónde pones tus barcos y dónde buscas, y ya estudió { $games } partidas terminadas. «set learning off» lo impide.
}
notice_tip = Consejo: { $tip }
notice_hosting = Partida creada: { $rules }.
notice_calling = Llamando al anfitrión.
notice_nearby_off = La lista de partidas locales está desactivada: «set nearby on» o «join INVITATION».
notice_relay_set = El repetidor es ahora { $relay }, para las partidas nuevas y para aquellas cuyo repetidor no responda.
notice_replaced = otra copia de tu juego ocupó el puesto contra { $name }, así que esta queda desconectada. «resume» recupera el puesto.
notice_sent_later = Se enviará cuando vuelva { $name }.
notice_answered = { $accepts ->
    [yes] Aceptas.
   *[no] Dices que no.
}
notice_restarted = Tu rival de KDE reinició, así que esa batalla queda abandonada.
notice_kept = Tu otra partida se guarda: «resume» recorre las que esperan.
notice_meanwhile = { $due }. «resume» recorre las partidas que esperan.
notice_won_meanwhile = Ganaste la batalla contra { $name }. Está en tu historial.
notice_practice_ended = Era una práctica y no cuenta. «back» vuelve a tu partida.
notice_odds_hidden = El pronóstico queda oculto.
notice_assisted = Esta partida cuenta como jugada con ayuda, así que no entra en los récords.
notice_no_fresh_fleet = No se encontró otra flota que encaje con esos disparos, así que es la misma.
notice_back_in_game = De vuelta en tu partida.
notice_back_in_review = La práctica terminó, y vuelves a su análisis.
notice_history_cleared = { $games ->
    [one] Se borró { $games } partida.
   *[other] Se borraron { $games } partidas.
}
notice_history_hidden = { $games ->
    [one] El historial queda oculto, pero aún no se puede borrar { $games } partida.
   *[other] El historial queda oculto, pero aún no se pueden borrar sus { $games } partidas.
}
notice_exported = Se exportó { name_of_game } a { $path }
notice_imported = Se abrió { $path } para verlo. Tu partida sigue como estaba.
notice_backed_up = { $games ->
    [one] Se copió todo, con { $games } partida terminada, en { $path }
   *[other] Se copió todo, con { $games } partidas terminadas, en { $path }
}
notice_set = El ajuste { $setting } es ahora { $value }.

notice_new_game_of_two = Nueva partida: { $game }. No mires, { $name }. { $state }
notice_new_game = Nueva partida: { $game }. { $state }
notice_layout_was_seen = Está puesto tu último despliegue, y { $name } ya lo vio: mueve los barcos o usa «random».
notice_placed = { $left ->
    [0] Colocaste { ship_placed }. La flota está lista para empezar.
    [one] Colocaste { ship_placed }. Falta { $left } barco.
   *[other] Colocaste { ship_placed }. Faltan { $left } barcos.
}
notice_no_ship_matches = Ninguno de tus barcos coincide.
notice_curtain = El telón está bajado. No mires, { $other }. Tras «ready», despliega { $name }.
notice_enemy_sealed = La flota enemiga está sellada, así que sus barcos no pueden moverse.
notice_fleet_ready = La flota de { $name } está lista.
notice_your_turn = Es tu turno.
notice_turn = Es el turno de { $name }.
notice_rematch_offered = Le ofreciste la revancha a { $name }.
notice_no_handicap = Nadie tiene ventaja.
notice_avatar = Juegas con { $avatar ->
    [otter] la nutria
    [puffin] el frailecillo
    [octopus] el pulpo
    [walrus] la morsa
    [cat] el gato
    [bear] el oso
    [whale] la ballena
   *[fox] el zorro
}.
