manual_no_return_fire = Personne ne riposte.
manual_opener = { $who ->
    [you] Vous tirez en premier.
    [enemy] L’ennemi tire en premier.
   *[named] Le premier tir revient à { $name }.
}
manual_host_opens = { $opener ->
    [first] L’hôte tire en premier.
    [second] La personne invitée tire en premier.
   *[toss] Le premier tir se joue à pile ou face.
}
manual_land = Ni navire ni tir sur la terre.
manual_rings = Les pas se comptent le long des lignes et des colonnes, terre comprise. L’eau plus proche est marquée vide, et l’anneau des cases à cette distance reste jusqu’à ce que vous en touchiez une.
manual_lie = Les navires se placent à l’horizontale ou à la verticale.
manual_cells = { LETTERS() ->
    [columns] Une case se désigne par la lettre de sa colonne et le numéro de sa ligne : B3 est la troisième de la deuxième colonne.
   *[rows] Une case se désigne par la lettre de sa ligne et le numéro de sa colonne : B4 est la quatrième de la deuxième ligne.
}
manual_heading = { $topic } :
manual_usage = Syntaxe : { $syntax }
manual_init = { LETTERS() ->
    [columns] SIZE va de 6 à 15, ou donne les colonnes et les lignes, comme 10x14. Le premier mot de chaque groupe vaut par défaut.
   *[rows] SIZE va de 6 à 15, ou donne les lignes et les colonnes, comme 10x14. Le premier mot de chaque groupe vaut par défaut.
}
manual_own_fleet = La vôtre : jusqu’à 20 navires, de 1 à 5 cases chacun.
manual_fixed_salvo = Ce nombre de tirs à chaque tour, de 2 à 9, quels que soient les navires à flot.
manual_example = Par exemple : { $example }
manual_aliases = Aussi : { $words }
manual_starting = Lancer une partie
manual_progress = La campagne et la chasse du jour
manual_voyage = Le voyage
manual_puzzles = Bataille navale solitaire
manual_people = Les joueurs
manual_network = En réseau
manual_deploying = Le déploiement
manual_fighting = Au combat
manual_weapons = Les armes, avec l’arsenal
manual_coaching = Le coach
manual_records = Les archives
manual_other = Divers

manual_opponents = Les adversaires, avec leur nombre moyen de tirs pour couler la flotte classique :
manual_players = Profils :
manual_rule_set = { $name } : { $rules }
manual_rule_sets = Vos variantes :
manual_no_rule_set = Vous n’avez pas encore de variante à vous : "rules save NAME" garde celle de cette partie.
manual_presets = Variantes de base :
manual_pattern = { $name }  (pour { $rules })  { $layout }
manual_patterns = Formations :
manual_no_pattern = Aucune formation n’est enregistrée : "pattern save NAME" garde votre placement.
manual_setting = { $about } ({ $allowed })
manual_relay = Met deux ordinateurs en contact (default, off ou une adresse)
