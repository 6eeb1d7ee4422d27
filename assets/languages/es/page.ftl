page_storage = el almacenamiento de este navegador
page_stored_file = { $file } (en el almacenamiento de este navegador)

page_storage_full = está lleno
page_storage_full_or_failed = está lleno, o su disco falló
page_storage_blocked = está bloqueado
page_storage_silent = no responde
page_refused = el navegador lo rechazó
page_has_no_paths = en un navegador, elígelo desde el menú Juego
page_needs_relay = un navegador necesita un repetidor
page_cannot_connect = un navegador no puede hacer ese tipo de conexión

page_saved = Tu partida está guardada. Puedes cerrar esta pestaña.
page_unsaved = Este navegador no puede guardar tu partida. Si cierras esta pestaña, se perderá lo que no esté guardado.
page_no_language = No se pudo descargar ese idioma. Revisa la conexión y vuelve a elegirlo.
page_play_on = Seguir
page_copy = Este navegador no deja que el juego copie. El texto está seleccionado para que lo copies tú.
page_paste = Este navegador no deja que el juego lea lo que copiaste. Pégalo aquí.
page_done = Listo
page_cancel = Cancelar
page_ok = Aceptar
