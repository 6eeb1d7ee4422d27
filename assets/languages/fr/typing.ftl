typing_no_size = les règles demandent une taille de 6 à 15, comme dans "10 classic"
typing_bad_size = { $input } n’est pas une taille de grille : choisissez de 6 à 15, ou { LETTERS() ->
    [columns] les colonnes et les lignes
   *[rows] les lignes et les colonnes
}, comme 10x14
typing_unknown_rule = { $input } n’est pas une règle : choisissez parmi { $words }
typing_conflict = { $one } et { $other } sont incompatibles : choisissez l’un ou l’autre
typing_no_ships = la flotte n’a aucun navire : donnez leurs longueurs, comme dans fleet/4-3-2-1
typing_too_many_ships = une flotte a au plus { $most ->
    [one] { $most } navire
   *[other] { $most } navires
}, et non { $ships }
typing_bad_length = { $input } n’est pas une longueur de navire : chacune va de 1 à { $most }, comme dans fleet/4-3-2-1
typing_crowded = impossible de loger { $ships ->
    [one] { $ships } navire
   *[other] { $ships } navires
}, soit { $cells ->
    [one] { $cells } case
   *[other] { $cells } cases
}, sur { $islands ->
    [yes] { $apart ->
        [yes] { $size } avec des îles et sans contact
       *[no] { $size } avec des îles
    }
   *[no] { $apart ->
        [yes] { $size } sans contact
       *[no] { $size }
    }
}
typing_crowded_remedy = retirez des navires, ou choisissez une grille plus grande
typing_too_small = la flotte { option_word } demande une grille d’au moins { $least } × { $least } ou autant de cases, et non { $size }
typing_too_large = la flotte originale est faite pour les grilles jusqu’à 10 × 10, et non { $size } : choisissez classic, russian ou la vôtre
typing_bad_volley = { $input } n’est pas une taille de salve : donnez de 2 à 9 tirs, comme dans salvo/3
typing_unreadable_ship = { $input } n’est pas un navire : écrivez sa première case, h ou v, et sa longueur, comme a1h5
typing_extra_ship = { $input } n’est pas un navire encore disponible : la flotte compte { $ships }
typing_long_name = { $input } dépasse { $most ->
    [one] { $most } caractère
   *[other] { $most } caractères
} : raccourcissez-le
typing_not_a_name = { $input } n’est pas un nom : utilisez de 1 à { $most ->
    [one] { $most } caractère visible
   *[other] { $most } caractères visibles
}
typing_not_a_tag = { $input } n’est pas une étiquette : n’utilisez que des lettres et des chiffres
typing_use_as_in = tapez "{ $syntax }", comme dans "{ $example }"
typing_use = tapez "{ $syntax }"
typing_part = { $part ->
    [action] l’action
    [cell] la case
    [file] le nom du fichier
    [line] la ligne ou la colonne
    [mark] la marque (ship, water ou off)
    [name] le nom
    [number] le numéro
    [orientation] l’orientation
    [ship] le nom du navire
    [store] l’atout
    [text] le texte
   *[value] la valeur
}
typing_long_line = la ligne dépasse { $most ->
    [one] { $most } caractère
   *[other] { $most } caractères
} : raccourcissez-la
typing_near_command = { $input } n’est pas une commande : vouliez-vous dire "{ $name }" ?
typing_not_a_command = { $input } n’est pas une commande : "help" en donne la liste
typing_init_or_shot = "i { $number }" peut être une nouvelle partie ou un tir : tapez "init { $number }" ou "shoot i{ $number }"
typing_missing = il manque { typing_part }
typing_twice = { typing_part } figure deux fois
typing_unexpected = { $input } n’a pas sa place ici
typing_not_a_number = { $input } n’est pas un entier supérieur ou égal à 1
typing_not_a_cell = { $input } n’est pas une case : écrivez { LETTERS() ->
    [columns] une colonne et une ligne
   *[rows] une ligne et une colonne
}, comme b4 ; { $range }
typing_not_latin = la lettre dans { $input } n’est pas latine : changez de disposition de clavier, et retapez la case
typing_off_grid = { $input } est hors de la grille
typing_not_a_ship = { $input } n’est pas un navire : cette flotte compte { $ships }
typing_not_an_orientation = { $input } n’est pas une orientation : utilisez h ou v
typing_not_a_heading = { $input } n’est pas un cap : utilisez n, e, s ou w
typing_two_headings = depuis un coin, une torpille a deux routes : tapez "{ $one }" ou "{ $other }"
typing_wrong_ends = { $one } et { $other } ne peuvent pas être les bouts { ship.of } : ce navire fait { $length ->
    [one] { $length } case
   *[other] { $length } cases
}, à l’horizontale ou à la verticale
typing_not_an_opponent = { $input } n’est pas un adversaire : choisissez parmi { $words }, ou affrontez une personne avec "versus NAME"
typing_not_a_setting = { $input } n’est pas un réglage : choisissez parmi { $words }
typing_bad_value = { $setting } ne peut pas valoir { $input } : choisissez { $allowed }
typing_not_a_relay = { $input } n’est pas un relais : choisissez default, off, ou une adresse comme https://relay.example.org
typing_not_a_date = { $input } n’est pas une date : écrivez l’année, le mois et le jour, comme 2026-12-01
typing_not_a_port = { $input } n’est pas un port : choisissez de 1 à 65535
typing_long_chat = un message de tchat a au plus { $most ->
    [one] { $most } caractère
   *[other] { $most } caractères
} : raccourcissez-le
typing_unconfirmed = toutes les parties terminées seraient oubliées : tapez "history clear confirm" pour le faire
