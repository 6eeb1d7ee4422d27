console_welcome = Witaj na pokładzie. Graj myszą, dotykiem lub pisz tutaj.
console_welcome_back = Witaj ponownie, { $name }.
console_empty = Każde kliknięcie widać tu jako polecenie.
console_log = Dziennik
console_fold = Ukryj dziennik
console_unfold = Pokaż dziennik
console_command_box = Polecenie
console_type_command = Wpisz polecenie: { $commands }
console_type_command_short = Wpisz { $commands }
console_keys = Tab uzupełnia · ↑ historia
console_keys_in_game = Tab uzupełnia · ↑ historia · F6 plansza
console_keys_from_grid = F6, by tu pisać

console_type_ready = Wpisz ready lub help
console_type_volley = Wpisz salwę, np. b4 c5 d6, lub help
console_type_cell = Wpisz pole, np. b4, lub help
