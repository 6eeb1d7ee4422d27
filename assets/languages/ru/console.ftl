console_welcome = Добро пожаловать на борт! Играйте мышью, касаниями или командами.
console_welcome_back = С возвращением, { $name }.
console_empty = Каждое нажатие появится здесь как команда.
console_log = Журнал
console_fold = Скрыть журнал
console_unfold = Показать журнал
console_command_box = Команда
console_type_command = Введите команду: { $commands }
console_type_command_short = Ввод: { $commands }
console_keys = Tab дополняет · ↑ история
console_keys_in_game = Tab дополняет · ↑ история · F6 на поле
console_keys_from_grid = F6 — ввод команд

console_type_ready = Введите ready или help
console_type_volley = Залп, например Б4 В5 Г6, или help
console_type_cell = Клетка, например Б4, или help
