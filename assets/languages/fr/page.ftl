page_storage = le stockage de ce navigateur
page_stored_file = { $file } dans le stockage de ce navigateur

page_storage_full = il est plein
page_storage_full_or_failed = il est plein, ou son disque est en panne
page_storage_blocked = il est bloqué
page_storage_silent = il ne répond pas
page_refused = le navigateur a refusé
page_has_no_paths = dans un navigateur, choisissez-le depuis le menu Partie
page_needs_relay = un navigateur a besoin d’un relais
page_cannot_connect = un navigateur ne peut pas établir ce type de connexion

page_saved = Votre partie est conservée. Vous pouvez fermer cet onglet.
page_unsaved = Ce navigateur ne peut pas enregistrer votre partie. Si vous fermez cet onglet, ce qui n’est pas enregistré sera perdu.
page_no_language = Impossible de charger cette langue. Vérifiez la connexion, et choisissez-la de nouveau.
page_play_on = Continuer
page_copy = Ce navigateur ne laisse pas le jeu copier. Le texte est sélectionné : à vous de le copier.
page_paste = Ce navigateur ne laisse pas le jeu lire ce que vous avez copié. Collez-le ici.
page_done = Terminé
page_cancel = Annuler
page_ok = OK
