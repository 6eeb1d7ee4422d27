error_sentence = { $error }.
error_with_remedy = { $cause } : { $remedy }

error_no_such_mission = il n’y a pas de mission { $number } : choisissez de 1 à { $missions }
error_mission_locked = la mission { $number } n’est pas encore ouverte : gagnez d’abord la mission { $next }
error_hunt_to_come = la chasse du { $date } est encore à venir : nous sommes le { $today }
error_no_hunt = il n’y a pas eu de chasse le { $date } : la première remonte au { $first }
error_against_oneself = { $name }, c’est vous : donnez le nom de l’autre personne
error_name_taken = un autre profil s’appelle { $name } : choisissez un autre nom, ou changez de profil avec "player"
error_name_reserved = { $name } ne peut pas servir de nom, car "player" y verrait une commande : choisissez-en un autre
error_no_player = il n’y a pas de profil { $name } : "player" en donne la liste
error_player_in_use = le profil { $name } ne peut pas être supprimé (profil initial, en jeu ou ayant des parties) : "rename" change votre nom
error_preset_name = { name_of_preset } est une variante de base, qui ne change pas : choisissez un autre nom
error_not_nearby = il n’y a pas de partie { $number } sur le réseau local : "join" en donne la liste
error_not_for_kde_remedy = "init 10 fleet/4-3-2-1 alternate" lui convient
error_waited_long = l’adversaire n’a pas joué depuis { $seconds } s : tapez encore "wait", ou "leave"
error_no_pattern = il n’y a pas de formation { $name } : "pattern list" les affiche
error_no_rule_set = il n’y a pas de variante { $name } : "rules" en donne la liste
error_too_many_rule_sets = vous avez { $most ->
    [one] { $most } variante
   *[other] { $most } variantes
}, le maximum : supprimez-en d’abord une
error_pattern_misfit = la formation { $name } est prévue pour { $rules } et ne convient pas à cette partie : { $cause }
error_no_such_game = il n’y a pas de partie { $number } : l’historique contient { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
error_no_such_shot = il n’y a pas de tir { $number } : vous avez fait { $fired ->
    [one] { $fired } tir
   *[other] { $fired } tirs
} dans cette partie
error_exists = { $path } existe déjà : choisissez un autre nom, ou ajoutez "overwrite"
error_unwritable = impossible d’écrire { $path } : { $cause }
error_hunt_elsewhere = cette chasse est ouverte dans une autre instance du jeu : terminez-la là-bas, ou fermez cette instance
error_nothing_to_share = ce résultat n’existe pas : "daily" lance la chasse du jour
error_not_deploying = cela se fait au déploiement, et la bataille a commencé : tirez avec "shoot", ou recommencez avec "new"
error_not_begun = cela se fait pendant la bataille, qui n’a pas commencé : placez votre flotte et tapez "begin", ou "quickStart"
error_game_hidden = cela concerne votre partie, qui n’est pas à l’écran : "back" y ramène
error_fleets_hidden = les flottes restent cachées tant que deux personnes partagent l’écran : elles sont révélées à la fin
error_no_coaching = cette partie a commencé sans indices ni probabilités : "coach on" les autorise avant que la première flotte soit prête
error_coaching_fixed = indices et probabilités se choisissent avant que la première flotte soit prête : recommencez avec "new" pour changer cela
error_not_at_one_screen = cela concerne une partie entre deux personnes : "versus NAME" en lance une
error_handicap_needs_two = l’avantage est réservé à deux personnes sur le même écran : "versus NAME" lance une telle partie
error_handicap_fixed = l’avantage se règle avant la bataille : recommencez avec "new" ou "rematch" pour le changer
error_not_in_game = l’avantage va à l’une des deux personnes qui jouent : nommez { $one } ou { $other }
error_not_an_aid = { $input } n’est pas un avantage : choisissez parmi shot, range et marks, ou off seul
error_curtain_hidden = cela montrerait une flotte cachée par le rideau : revenez d’abord à la partie
error_nothing_to_peek_at = vos navires ne vous sont cachés que dans une bataille sur le même écran
error_no_curtain = il n’y a pas de rideau à lever : "begin" annonce que votre flotte est prête
error_opponent_fixed = on ne change pas d’adversaire en pleine bataille : terminez-la, ou recommencez avec "new"
error_no_rematch_yet = une bataille est en cours : terminez-la d’abord, ou recommencez avec "new"
error_player_fixed = on ne change pas de profil tant que deux personnes ont une flotte cachée : terminez la partie, ou quittez-la avec "new"
error_no_font = ce système n’a pas de police pour cette langue ({ settings_language }) : installez-en une, comme Noto Sans, et relancez le jeu
error_no_network = le jeu a été lancé sans réseau
error_not_connected = aucune partie en réseau n’est connectée ici : tapez "host" ou "join", ou "resume" pour une partie conservée
error_nobody_yet = l’adversaire n’est pas encore là : attendez avec "wait", ou partez avec "leave"
error_fleet_sealed = votre flotte est scellée et ne peut plus bouger : la bataille commence quand l’autre est prête
error_their_move = c’est à l’adversaire de jouer : patientez
error_rival_away = l’adversaire n’est pas là : répondez à son retour, ou partez avec "leave"
error_nothing_asked = personne n’attend de réponse
error_nothing_to_resume = vous n’avez pas d’autre partie en cours, ou elle est ouverte dans une autre instance du jeu
error_own_invitation = c’est votre propre invitation : envoyez-la à un ami
error_kde_has_no_coach = le jeu de KDE ne peut pas accepter les indices et les probabilités, qui restent donc désactivés
error_too_much_chat = cela fait beaucoup de messages d’un coup : attendez qu’ils soient arrivés
error_fleet_unknown = la vraie flotte ennemie n’a jamais été révélée : impossible de reprendre cette partie
error_nothing_to_undo = il n’y a rien à annuler : aucun navire n’a été placé ni déplacé dans cette partie
error_no_finished_game = aucune partie n’est encore terminée : jouez-en une jusqu’au bout, ou utilisez "import"
error_game_gone = cette partie n’est pas dans votre historique : "history" liste celles qui y sont
error_nothing_to_drill = aucune position d’exercice n’a été trouvée : réessayez
error_practising = ceci est un entraînement : revenez d’abord à votre partie avec "back"
error_not_practising = ceci n’est pas un entraînement : "review" ouvre une analyse
error_nowhere_back = vous êtes déjà dans votre partie : "back" sert à quitter un entraînement ou une analyse
error_dropped_outside = le navire dépasserait de la grille : posez-le plus à l’intérieur
