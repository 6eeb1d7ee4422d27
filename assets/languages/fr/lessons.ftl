lesson_no_mistake = Le coach n’a trouvé aucune erreur dans vos dernières parties.
lesson_mistake = { $mistake ->
    [left-wounded] navire touché délaissé
    [beside-line] tir à côté d’un alignement
    [nothing-fits] tir là où rien ne tient
    [wrong-side] mauvais côté d’un impact
    [left-contact] contact sonar délaissé
    [chased-wreck] tir autour d’un navire coulé
    [left-ring] tir hors des anneaux
    [missed-crossing] croisement d’anneaux ignoré
    [wrong-part-of-ring] mauvaise portion d’un anneau
    [next-to-miss] tir à côté d’un raté
    [cramped] tir dans un recoin
    [on-the-edge] bord fouillé trop tôt
   *[unlikely] case bien plus probable ignorée
}
lesson_cure = { $mistake ->
    [left-wounded] Après un impact, tirez à côté jusqu’à couler le navire.
    [beside-line] Deux impacts alignés donnent l’axe du navire : tirez à l’un des bouts.
    [nothing-fits] Avant de tirer dans un trou, vérifiez qu’un navire encore à flot y tiendrait.
    [wrong-side] Après un impact, essayez d’abord le côté qui laisse le plus de place.
    [left-contact] Un contact abrite forcément un navire : cherchez-y d’abord.
    [chased-wreck] Comptez la longueur du navire coulé depuis son dernier impact : inutile de poursuivre ces impacts-là.
    [left-ring] Un anneau abrite forcément un navire : cherchez-y d’abord.
    [missed-crossing] Un seul navire peut expliquer deux anneaux : essayez leur croisement.
    [wrong-part-of-ring] Sur un anneau, le navire s’étend à l’opposé du tir à l’eau : visez là où il a le plus de place.
    [next-to-miss] Un tir à l’eau rend aussi les cases voisines peu probables. Espacez vos tirs.
    [cramped] Peu de navires tiennent près d’une épave ou d’une côte. Cherchez d’abord au large.
    [on-the-edge] Moins de navires peuvent couvrir une case du bord. Cherchez d’abord au large.
   *[unlikely] Tirez là où les navires encore à flot ont le plus de positions possibles.
}
lesson_title = { $times ->
    [1] { lesson_mistake }, une fois
   *[other] { lesson_mistake }, { $times } fois
}
lesson_cost = En moyenne, cela vous a coûté { $points } % de chances de toucher.
lesson_rate = { $unit ->
    [hits] Tirs de ce genre jusqu’ici : { $rate } pour 10 impacts. D’autres parties montreront la tendance.
   *[shots] { $rate } fois sur 10 tirs jusqu’ici. D’autres parties montreront la tendance.
}
lesson_trend = { $trend ->
    [better] C’est mieux
    [worse] C’est pire
   *[same] Sans grand changement
} : { $unit ->
    [hits] { $now } fois pour 10 impacts
   *[shots] { $now } fois sur 10 tirs
} dans { $games ->
    [one] votre dernière partie
   *[other] vos { $games } dernières parties
}, contre { $then } auparavant.
lesson_never_touch = Vos navires ne se touchent jamais.
lesson_seldom_touch = Vos navires se touchent rarement.
lesson_seldom_side_by_side = Vos navires se touchent rarement, sauf par un coin.
lesson_huddle = Vous regroupez vos navires.
lesson_edges = Vous aimez les bords.
lesson_middle = Vous évitez les bords.
lesson_lying = { $way ->
    [horizontal] Vous placez surtout vos navires à l’horizontale.
   *[vertical] Vous placez surtout vos navires à la verticale.
}
lesson_region = Vous privilégiez { $ninth ->
    [0] le coin supérieur gauche
    [1] le haut
    [2] le coin supérieur droit
    [3] la gauche
    [4] le centre
    [5] la droite
    [6] le coin inférieur gauche
    [7] le bas
   *[8] le coin inférieur droit
} de la grille.
lesson_same_places = Vous reprenez sans cesse les mêmes emplacements.
lesson_no_habit = Aucune habitude ne ressort de vos placements.
lesson_noticed = L’Amirale l’avait remarqué : { $habits }
lesson_hid_on_purpose = L’Amirale a caché sa flotte là où vous cherchez en dernier.
lesson_no_games = Terminez une bataille, une mission ou une chasse, et vos habitudes apparaîtront ici.
lesson_costliest = Votre pire habitude : { lesson_mistake }.
lesson_how_to_drill = "drill" propose cinq positions pour vous exercer.
lesson_latest = Erreur la plus récente : { lesson_mistake }.
lesson_search = Où vous cherchez, de 0 (en premier) à 9 (en dernier), sur { $games ->
    [one] { $games } partie
   *[other] { $games } parties
} :
