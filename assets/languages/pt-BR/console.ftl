console_welcome = Boas-vindas a bordo. Jogue com mouse ou toque, ou digite aqui.
console_welcome_back = Olá de novo, { $name }.
console_empty = Cada clique aparece aqui como comando.
console_log = Registro
console_fold = Ocultar registro
console_unfold = Mostrar registro
console_command_box = Comando
console_type_command = Digite um comando: { $commands }
console_type_command_short = Digite { $commands }
console_keys = Tab completa · ↑ histórico
console_keys_in_game = Tab completa · ↑ histórico · F6 tabuleiro
console_keys_from_grid = F6 para digitar

console_type_ready = Digite ready ou help
console_type_volley = Digite a salva, como b4 c5 d6, ou help
console_type_cell = Digite a casa, como b4, ou help
