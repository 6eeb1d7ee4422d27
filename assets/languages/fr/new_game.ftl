new_game_start = Lancer
new_game_host = Héberger

new_game_opponent = Adversaire
new_game_friend = Un ami
new_game_online = En ligne
new_game_learns = Apprend de vos parties terminées.

new_game_invited = Invitation ?
new_game_join = Rejoindre
new_game_name = Nom
new_game_own_name = Votre nom
new_game_they_have = Son jeu
new_game_this_game = Celui-ci
new_game_kde = KDE Naval Battle
new_game_four_ships = Quatre navires
new_game_ten_ships = Dix navires
new_game_kde_is_direct = KDE se connecte directement, sans chiffrement ni sceau.

new_game_invitation = Vous recevez une invitation à envoyer par messagerie.

new_game_names = Noms
new_game_friend_name = Nom de l’adversaire
new_game_second_player = Joueur 2
new_game_at_one_screen = Vous déployez tour à tour sur cet écran, puis les flottes sont cachées.
new_game_hints = Indices
new_game_hints_and_odds = Indices et probas

new_game_handicap = Avantage
new_game_no_handicap = Aucun
new_game_handicap_for = Pour { $name }
new_game_handicap_about = Un coup de pouce, pour qu’un enfant puisse battre un parent.

new_game_needs_name = Donnez votre nom.
new_game_needs_names = Donnez un nom aux deux joueurs.
new_game_same_names = Les deux noms doivent différer.

new_game_rules = Règles
new_game_card = Variante { $name }
new_game_card_tip = { $size }, avec { $ships }.
new_game_preview = Aperçu : { $rules }
new_game_fleets = Chaque camp cache { $ships }.
new_game_charge = Les armes coûtent de la charge.

new_game_house_rules = Règles maison
new_game_size = Taille
new_game_oblong = Rectangle
new_game_columns = { LETTERS() ->
    [columns] Lignes
   *[rows] Colonnes
}
new_game_column_count = { LETTERS() ->
    [columns] { $columns ->
        [one] { $columns } ligne
       *[other] { $columns } lignes
    }
   *[rows] { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }
}
new_game_volley_afloat = Un par navire
new_game_volley_fixed = Salves de { $shots }
new_game_hits = Impacts
new_game_misses = Ratés
new_game_fleet = Flotte
new_game_turns = Tours
new_game_weapons = Armes
new_game_spacing = Contact
new_game_map = Carte
new_game_opening = Ouverture
new_game_keep = Garder
new_game_ships = { $ships }.
new_game_remove_ship = Retirer { ship.a }
new_game_add_ship = Ajouter { ship.a }
new_game_ship_count = { ship } : { $count }
new_game_ship_length = { $length ->
    [one] { $length } case
   *[other] { $length } cases
}

new_game_set_name = Un nom pour ces règles
new_game_save = Garder
new_game_replace = Remplacer
new_game_set_name_taken = Ce nom est déjà pris. Appuyez sur Remplacer, ou changez-le.
new_game_kept_as = Ces règles sont gardées sous le nom { $name }.
new_game_delete_set = Supprimer cette variante
new_game_grid = { $size }
