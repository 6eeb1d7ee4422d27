notice_not_stored = Ce n’est pas encore enregistré, et sera perdu si vous quittez avant que l’enregistrement ne fonctionne de nouveau.
notice_resumed = Reprise de votre partie : { $game }. { $state }
notice_resumed_lobby = Reprise de votre partie en réseau, qui n’a pas encore commencé.
notice_other_games = Vous avez { $games ->
    [one] { $games } autre partie
   *[other] { $games } autres parties
} en cours : "resume" permet d’y passer.
notice_file_problem = { $error }. Le fichier a été laissé tel quel.
notice_more_problems = { $files ->
    [one] { $files } autre fichier est aussi illisible.
   *[other] { $files } autres fichiers sont aussi illisibles.
}
notice_cannot_save_or_send = { $error }. L’adversaire ne recevra plus rien tant que l’enregistrement échouera.
notice_cannot_save = { $error }. Le jeu continue, et l’enregistrement reprendra dès que possible.
notice_may_be_erased = Ce navigateur peut effacer vos parties après une longue absence. Sauvegarder, dans Réglages, en garde une copie.
notice_saving_again = L’enregistrement fonctionne de nouveau, et tout est enregistré.
notice_leaving_unsaved = { $error }. Ce qui a changé depuis le dernier enregistrement sera perdu en quittant.
notice_all_saved = Tout est enregistré dans { $place }
notice_keeps_nothing = Le jeu ne garde rien cette fois : donnez-lui un --data-dir où enregistrer.
notice_abandoned = La bataille est classée comme abandon : ni gagnée ni perdue.
notice_abandoned_unsaved = La bataille est abandonnée : ni gagnée ni perdue.
notice_left_in_dock = À quai, faute de place : { $ships }.
notice_opponent = Votre prochaine bataille sera contre { rank.the }.
notice_coaching_offered = Indices et probabilités seront permis si l’adversaire les accepte aussi.
notice_coaching_on = Les deux joueurs ont droit aux indices et aux probabilités dans cette partie.
notice_coaching_off = Personne n’a droit aux indices ni aux probabilités dans cette partie.
notice_welcome = { $is_new ->
    [yes] Bienvenue, { $name }. Votre carrière commence ici.
   *[no] Bon retour à bord, { $name }.
}
notice_renamed = Vous vous appelez désormais { $name }.
notice_player_deleted = Profil { $name } supprimé.
notice_rule_set_saved = Variante { $name } enregistrée : { $rules }.
notice_rule_set_unsaved = La variante { $name } est utilisable jusqu’à la fermeture du jeu.
notice_rule_set_deleted = Variante { $name } supprimée. C’était : { $rules }.
notice_rule_set_hidden = La variante { $name } est masquée.
notice_moved = { ship.title } passe en { ship_place }.
notice_rotated = { ship.title } pivote en { ship_place }.
notice_removed = { ship.title } retourne à quai.
notice_placed_at_random = { $ships ->
    [one] { $ships } navire placé au hasard.
   *[other] { $ships } navires placés au hasard.
}
notice_cleared = Tous les navires sont de retour à quai.
notice_undone = Dernier changement annulé.
notice_no_ships = Aucun navire n’est encore placé.
notice_no_tags = Aucune étiquette n’est utilisée.
notice_tags = Étiquettes utilisées : { $tags }
notice_pattern_saved = { $replaces ->
    [yes] Formation { $name } remplacée.
   *[no] Formation { $name } enregistrée.
}
notice_pattern_unsaved = La formation { $name } est utilisable jusqu’à la fermeture du jeu.
notice_pattern_loaded = Formation { $name } chargée.
notice_pattern_deleted = Formation { $name } supprimée.
notice_pattern_hidden = La formation { $name } est masquée, mais son fichier ne peut pas encore être supprimé.
notice_studied = L’Amirale apprend où vous placez vos navires et où vous cherchez, et a étudié { $games ->
    [one] { $games } partie terminée
   *[other] { $games } parties terminées
}. "set learning off" l’en empêche.
notice_tip = Conseil : { $tip }
notice_hosting = Vous hébergez une partie : { $rules }.
notice_calling = Appel de l’hôte.
notice_nearby_off = La liste des parties locales est désactivée : "set nearby on", ou "join INVITATION".
notice_relay_set = Relais réglé sur { $relay }, pour les nouvelles parties et celles dont le relais ne répond pas.
notice_replaced = une autre instance de votre jeu a pris la place face à { $name }, et celle-ci reste donc hors ligne. "resume" reprend la place.
notice_sent_later = { $name } le recevra à son retour.
notice_answered = { $accepts ->
    [yes] Vous acceptez.
   *[no] Vous refusez.
}
notice_restarted = L’adversaire a recommencé dans KDE : cette bataille est donc abandonnée.
notice_kept = Votre autre partie est conservée : "resume" parcourt celles qui attendent.
notice_meanwhile = { $due }. "resume" parcourt les parties qui attendent.
notice_won_meanwhile = Vous avez gagné la bataille contre { $name }. Elle est dans votre historique.
notice_practice_ended = C’était un entraînement, qui ne compte pas. "back" ramène à votre partie.
notice_odds_hidden = Les probabilités sont masquées.
notice_assisted = Cette partie compte comme jouée avec aide, et n’entre pas dans les records.
notice_no_fresh_fleet = Aucune autre flotte compatible avec ces tirs n’a été trouvée : c’est donc la même.
notice_back_in_game = Retour à votre partie.
notice_back_in_review = L’entraînement est fini, et son analyse est de nouveau affichée.
notice_history_cleared = { $games ->
    [one] { $games } partie oubliée.
   *[other] { $games } parties oubliées.
}
notice_history_hidden = { $games ->
    [one] L’historique est masqué, mais { $games } partie ne peut pas encore être supprimée.
   *[other] L’historique est masqué, mais ses { $games } parties ne peuvent pas encore être supprimées.
}
notice_exported = Vous avez exporté { name_of_game } vers { $path }
notice_imported = { $path } est ouvert en consultation. Votre partie n’a pas changé.
notice_backed_up = Tout est sauvegardé ({ $games ->
    [one] { $games } partie terminée
   *[other] { $games } parties terminées
}) dans { $path }
notice_set = { $setting } est réglé sur { $value }.

notice_new_game_of_two = Nouvelle partie : { $game }. Ne regardez pas, { $name }. { $state }
notice_new_game = Nouvelle partie : { $game }. { $state }
notice_layout_was_seen = Votre dernier placement est repris, et { $name } l’a vu : déplacez les navires, ou tapez "random".
notice_placed = { $left ->
    [0] Vous placez { ship_placed }. La flotte est prête.
    [one] Vous placez { ship_placed }. Encore { $left } navire.
   *[other] Vous placez { ship_placed }. Encore { $left } navires.
}
notice_no_ship_matches = Aucun de vos navires ne correspond.
notice_curtain = Le rideau est baissé. Ne regardez pas, { $other }. C’est à { $name } de déployer sa flotte, après "ready".
notice_enemy_sealed = La flotte ennemie est scellée : ses navires ne peuvent plus bouger.
notice_fleet_ready = { $name } a fini de placer sa flotte.
notice_your_turn = À vous de jouer.
notice_turn = À { $name } de jouer.
notice_rematch_offered = Vous avez proposé une revanche à { $name }.
notice_no_handicap = Personne n’a d’avantage.
notice_avatar = Vous incarnez { $avatar ->
    [otter] la loutre
    [puffin] le macareux
    [octopus] la pieuvre
    [walrus] le morse
    [cat] le chat
    [bear] l’ours
    [whale] la baleine
   *[fox] le renard
}.
