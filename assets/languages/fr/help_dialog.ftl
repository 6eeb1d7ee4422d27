guide_tab_rules = Règles
guide_tab_commands = Commandes
guide_tab_keys = Touches

guide_this_game = Cette partie

guide_mouse = À la souris
guide_place = Placer un navire
guide_place_how = Faites-le glisser depuis le quai, ou cliquez dessus puis sur la grille.
guide_move = Le déplacer
guide_move_how = Faites-le glisser ailleurs, ou vers le quai.
guide_rotate = Le tourner
guide_rotate_how = Clic droit ou molette, même en le déplaçant. Au doigt, touchez-le.
guide_fire = Tirer
guide_fire_how = Cliquez sur une case des eaux ennemies.
guide_salvo = Tirer une salve
guide_salvo_how = Cliquez sur une case par tir, puis sur Tirer la salve.
guide_note = Mettre une note
guide_note_how = Clic droit ou appui long sur une case ennemie.
guide_weapon = Lancer une arme
guide_weapon_how = Cliquez sur son bouton, puis sur la grille. Au doigt, touchez une fois pour viser et une autre pour lancer.

guide_command = Par commandes
guide_deploy = Déployer
guide_deploy_how = put carrier a1 h, ou random. Puis begin.
guide_shoot = Tirer
guide_shoot_how = shoot b4, ou simplement b4.
guide_two_players = Deux joueurs
guide_two_players_how = Partie › Deux joueurs, ou versus NAME. Chacun déploie sa flotte pendant que l’autre regarde ailleurs, puis les deux restent cachées jusqu’à la fin.
guide_network = En réseau
guide_network_how = Partie › Héberger donne une invitation à envoyer. L’autre personne la colle dans Partie › Rejoindre. Chacun peut fermer la fenêtre et reprendre plus tard.
guide_saving = Enregistrer
guide_saving_how = Chaque coup est enregistré. Fermez la fenêtre quand vous voulez : la partie reprend à votre retour.
guide_aliases = Aussi : { $aliases }.

guide_grid = Sur une grille
guide_arrows = Flèches
guide_arrows_how = Déplacer le curseur.
guide_enter = Entrée
guide_enter_how = Saisir ou poser un navire. Sur l’eau libre, prendre le suivant à quai. Au combat, tirer ou marquer.
guide_shift_enter = Maj+Entrée
guide_shift_enter_how = Mettre une note sur la case ennemie.
guide_space = R ou Espace
guide_space_how = Faire pivoter le navire. R fait aussi pivoter une arme.
guide_delete = Suppr
guide_delete_how = Ramener le navire à quai.
guide_grid_escape = Échap
guide_grid_escape_how = Reposer le navire ou l’arme.

guide_box = Dans la zone de commande
guide_up_down = Haut, Bas
guide_up_down_how = Rappeler les lignes précédentes.
guide_tab = Tab
guide_tab_how = Compléter la ligne. Si elle est vide, passer aux grilles et aux boutons.
guide_box_escape = Échap
guide_box_escape_how = Fermer ce qui est ouvert, sinon effacer la ligne.

guide_lists = Dans l’analyse, les listes et le journal
guide_left_right = Gauche, Droite
guide_left_right_how = Parcourir les tirs.
guide_shift_left_right = Maj+Gauche, Droite
guide_shift_left_right_how = Aller à l’erreur précédente ou suivante.
guide_home_end = Début, Fin
guide_home_end_how = Aller au premier ou au dernier.
guide_pages = Pg préc., suiv.
guide_pages_how = Faire défiler.

guide_anywhere = Partout
guide_shortcut = { $control } : { $tip }

guide_puzzle_mark = Marquer
guide_puzzle_mark_how = Chaque clic alterne navire, eau et case libre. Le clic droit met de l’eau. Faites glisser pour marquer une suite de cases.
guide_puzzle_fill = Remplir
guide_puzzle_fill_how = Appuyez sur un total pour remplir d’eau le reste de sa rangée. Il pâlit une fois atteint, et rougit s’il ne peut plus l’être.
guide_puzzle_keys = Touches
guide_puzzle_keys_how = F6 mène à la grille. Les flèches déplacent le curseur, jusque sur les totaux. Espace ou Entrée vaut un clic, Maj+Entrée met de l’eau et Suppr efface une marque. Maj avec une flèche prolonge une marque.
guide_puzzle_type = Taper
