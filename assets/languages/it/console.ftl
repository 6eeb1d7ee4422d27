console_welcome = Eccoti a bordo. Gioca con il mouse o con le dita, oppure scrivi qui.
console_welcome_back = Che bello rivederti, { $name }.
console_empty = Ogni clic appare qui come comando.
console_log = Registro
console_fold = Chiudi il registro
console_unfold = Apri il registro
console_command_box = Comando
console_type_command = Scrivi un comando: { $commands }
console_type_command_short = Scrivi { $commands }
console_keys = Tab completa · ↑ precedenti
console_keys_in_game = Tab completa · ↑ precedenti · F6 alla griglia
console_keys_from_grid = F6 per scrivere qui

console_type_ready = Scrivi ready, o help
console_type_volley = Scrivi una salva, come b4 c5 d6, o help
console_type_cell = Scrivi una casella, come b4, o help
