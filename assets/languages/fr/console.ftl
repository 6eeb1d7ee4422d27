console_welcome = Bienvenue à bord. Jouez à la souris, au doigt, ou tapez ici.
console_welcome_back = Bon retour à bord, { $name }.
console_empty = Chaque clic affiche ici sa commande.
console_log = Journal
console_fold = Masquer le journal
console_unfold = Afficher le journal
console_command_box = Commande
console_type_command = Tapez une commande : { $commands }
console_type_command_short = Tapez { $commands }
console_keys = Tab : compléter · ↑ historique
console_keys_in_game = Tab : compléter · ↑ historique · F6 : grille
console_keys_from_grid = F6 pour taper ici

console_type_ready = Tapez ready, ou help
console_type_volley = Tapez une salve, comme b4 c5 d6, ou help
console_type_cell = Tapez une case, comme b4, ou help
