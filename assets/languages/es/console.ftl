console_welcome = ¡A bordo! Juega con el ratón, con el dedo o escribiendo aquí.
console_welcome_back = Hola de nuevo, { $name }.
console_empty = Cada clic aparece aquí como comando.
console_log = Bitácora
console_fold = Ocultar bitácora
console_unfold = Mostrar bitácora
console_command_box = Comando
console_type_command = Escribe un comando: { $commands }
console_type_command_short = Escribe { $commands }
console_keys = Tab completa · ↑ historial
console_keys_in_game = Tab completa · ↑ historial · F6 al tablero
console_keys_from_grid = F6 para escribir

console_type_ready = Escribe ready o help
console_type_volley = Escribe una salva, como B4 C5 D6, o help
console_type_cell = Escribe una casilla (B4) o help
