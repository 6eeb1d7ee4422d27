refusal_grid_range = { LETTERS() ->
    [columns] les colonnes vont de A à { $letter } et les lignes de 1 à { $number }
   *[rows] les lignes vont de A à { $letter } et les colonnes de 1 à { $number }
}
refusal_off_grid = { $cell } est hors de la grille
refusal_sticks_out = { $placed } dépasserait de la grille
refusal_aground = { $placed } s’échouerait en { $land }
refusal_crosses = { $placed } croiserait { ship_placed }
refusal_touches = { $placed } toucherait { ship_placed }
refusal_not_in_fleet = cette flotte n’a pas de { ship }
refusal_none_left = il n’y a plus de { ship } à placer
refusal_no_ship_at = aucun de vos navires ne couvre { $cell }
refusal_incomplete = la flotte n’est pas complète
refusal_no_room = pas de place trouvée pour { $ships }
refusal_already_fired = { $cell } a déjà reçu un tir
refusal_land = { $cell } est sur la terre ferme
refusal_known_empty = { $cell } touche un navire coulé, et est donc vide
refusal_found_empty = on sait déjà que la case { $cell } est vide
refusal_guns_only = ces règles ne prévoient pas d’armes
refusal_not_carried = cette flotte n’a pas de { ship } pour porter { weapon.the }
refusal_weapon_lost = vous avez perdu { weapon.the } avec votre { ship }
refusal_too_little_charge = { weapon.the } demande { $price } de charge, et vous en avez { $charge }
refusal_torpedo_misfit = une torpille doit partir du bord, vers l’intérieur de la grille
refusal_misfit = { weapon.a } en { $cell } dépasserait de la grille
refusal_nothing_in_reach = { weapon.a } en { $cell } n’atteindrait aucune case où l’on peut tirer
refusal_repeated = { $cell } figure deux fois dans la salve
refusal_wrong_volley = ce tour demande { $due ->
    [one] { $due } tir
   *[other] { $due } tirs
}, et non { $given }
refusal_out_of_turn = ce coup est joué hors tour
refusal_wrong_cells = la réponse ne porte pas sur les cases visées
refusal_impossible = aucune flotte ne peut donner cette réponse pour { $cell }
refusal_over = la bataille est terminée
refusal_sticks_out_remedy = ce navire fait { $length ->
    [one] { $length } case
   *[other] { $length } cases
}, et { $range }
refusal_aground_remedy = gardez ce navire sur l’eau
refusal_crosses_remedy = déplacez l’un des deux
refusal_touches_remedy = avec ces règles, les navires ne se touchent pas, même par un coin
refusal_not_in_fleet_remedy = elle compte { $ships }
refusal_none_left_remedy = déplacez ou retirez un navire déjà sur la grille
refusal_no_ship_at_remedy = "list" montre où ils sont
refusal_incomplete_remedy = placez { $ships }
refusal_no_room_remedy = déplacez ou retirez un navire, ou videz la grille
refusal_cell_remedy = choisissez une autre case
refusal_guns_only_remedy = "init 10 classic alternate arsenal" lance une partie avec des armes
refusal_weapon_remedy = utilisez une autre arme, ou un tir simple
refusal_too_little_charge_remedy = chaque tir simple à l’eau et chaque impact subi en rapportent 1
refusal_torpedo_misfit_remedy = donnez une case du bord, comme dans "torpedo c1"
refusal_misfit_remedy = visez plus à l’intérieur
refusal_land_remedy = tirez sur l’eau
refusal_repeated_remedy = ne donnez chaque case qu’une fois
refusal_wrong_volley_remedy = { $due ->
    [1] donnez une seule case
   *[other] donnez toutes les cases sur une ligne, séparées par des espaces
}
refusal_over_remedy = "new" en lance une autre
