voyage-reefs = Récifs de corail
voyage-fjords = Fjords glacés
voyage-storm = Nuit de tempête

# Sentences put "le" or "du" before each flagship.
voyage-resolute = Résolu
voyage-kestrel = Faucon
voyage-bulwark = Rempart

voyage-abreast-about = Les navires sont tous à l’horizontale, ou tous à la verticale.
voyage-abreast-advice = Un seul navire donne l’axe de tous.
voyage-edge-about = Chaque navire a une case au bord de la grille.
voyage-edge-advice = Fouillez d’abord le bord.
voyage-offshore-about = Aucun navire n’a de case au bord de la grille.
voyage-offshore-advice = Ne gâchez aucun tir au bord.
voyage-dispersed-about = Les navires sont tous à plus de { $figure } pas les uns des autres.
voyage-dispersed-advice = Cherchez loin des épaves.
voyage-escort-about = Tous les navires sont à { $figure } pas maximum du plus long.
voyage-escort-advice = Trouvez-en un : les autres sont proches.
voyage-echelon-about = { LETTERS() ->
    [columns] Jamais deux navires dans la même colonne.
   *[rows] Jamais deux navires sur la même ligne.
}
voyage-echelon-advice = { LETTERS() ->
    [columns] Une épave élimine ses colonnes.
   *[rows] Une épave élimine ses lignes.
}
voyage-athwart-about = Le plus long navire est perpendiculaire à tous les autres.
voyage-athwart-advice = Un navire donne l’axe des autres.
voyage-anchored-about = Chaque navire a une case qui touche la terre par un côté.
voyage-anchored-advice = Longez la côte.
voyage-lanes-about = { LETTERS() ->
    [columns] Chaque navire suit la colonne A, C, E, etc., ou une ligne impaire.
   *[rows] Chaque navire suit la ligne A, C, E, etc., ou une colonne impaire.
}
voyage-lanes-advice = Visez les croisements des couloirs.
voyage-blockade-about = Chaque navire a une case sur l’une des deux diagonales.
voyage-blockade-advice = Tirez le long des diagonales.

voyage-fog = Brume
voyage-fog-about = Un raté dit seulement si un navire est juste à côté.
voyage-gunship = Canonnière
voyage-gunship-about = Chaque raté coûte 1 de coque en plus tant que le plus long navire flotte.
voyage-jammer = Brouilleur
voyage-jammer-about = Aucune distance tant qu’aucun navire n’est coulé.
voyage-deeps = Grands fonds
voyage-deeps-about = Un raté ne donne sa distance que dans les deux rangées qui longent chaque bord.
voyage-minefield = Mines
voyage-minefield-about = { LETTERS() ->
    [columns] Un raté en colonne B, D, F, etc. coûte 1 de coque en plus.
   *[rows] Un raté en ligne B, D, F, etc. coûte 1 de coque en plus.
}
voyage-crossfire = Feu croisé
voyage-crossfire-about = Un raté qui suit un raté coûte 1 de coque en plus.

voyage-spotter = Vigie
voyage-spotter-about = Chaque impact révèle l’axe du navire touché.
voyage-radar = Radar
voyage-radar-about = Le premier tir d’une chasse compte les cases de navire de sa ligne et de sa colonne.
voyage-compass = Compas
voyage-compass-about = Deux fois par chasse, un raté à distance { $figure } ou plus montre quels quarts de son anneau cachent un navire.
voyage-salvage = Butin
voyage-salvage-about = Une fois par chasse, couler un navire sans raté depuis son premier impact répare { $figure } de coque.
voyage-plating = Blindage
voyage-plating-about = Une fois par chasse, un raté juste après un naufrage est gratuit.
voyage-flotsam = Débris
voyage-flotsam-about = { $times ->
    [one] Le premier naufrage d’une chasse donne la distance depuis son dernier impact.
   *[other] Les { $times } premiers naufrages d’une chasse donnent la distance depuis leur dernier impact.
}
voyage-buoys = Bouées
voyage-buoys-about = Chaque chasse débute avec les distances depuis deux coins opposés.
voyage-searchlight = Projecteur
voyage-searchlight-about = Un raté à distance 1 montre quelles cases voisines cachent un navire.
voyage-plotter = Traceur
voyage-plotter-about = Toucher au croisement de deux anneaux répare { $figure } de coque.
voyage-standoff = Canon long
voyage-standoff-about = Une fois par chasse, un raté à distance { $figure } ou plus est gratuit.
voyage-pilot = Pilote
voyage-pilot-about = Une fois par chasse, un raté au bord de la grille est gratuit.
voyage-leadline = Sonde
voyage-leadline-about = { $times ->
    [one] Le premier raté d’une chasse compte les cases de navire de sa
   *[other] Les { $times } premiers ratés d’une chasse comptent les cases de navire de leur
} { LETTERS() ->
    [columns] ligne
   *[rows] colonne
}.
voyage-codebook = Code secret
voyage-codebook-about = Quand il ne reste qu’un navire, ses cases sont comptées dans chaque { LETTERS() ->
    [columns] colonne
   *[rows] ligne
}.
voyage-ricochet = Ricochet
voyage-ricochet-about = Un raté ricoche sur la pointe { LETTERS() ->
    [columns] inférieure
   *[rows] droite
} de son anneau, en tir gratuit.
voyage-ambush = Embuscade
voyage-ambush-about = Avant le 2e raté d’une chasse, le 1er impact répare { $figure } de coque.
voyage-magazine = Soute
voyage-magazine-about = Si vous n’avez pas de bordée au début d’une chasse, vous en recevez une.
voyage-divers = Plongeurs
voyage-divers-about = { $times ->
    [one] Le premier naufrage d’une chasse révèle tout jusqu’à { $figure } pas de son dernier impact.
   *[other] Les { $times } premiers naufrages d’une chasse révèlent tout jusqu’à { $figure } pas de leur dernier impact.
}
voyage-trophy = Trophée
voyage-trophy-about = Couler le plus long navire en premier répare { $figure } de coque.

voyage-harbours = Ports sûrs
voyage-harbours-about = Battre un officier répare { $figure } de coque.
voyage-wary = Officiers méfiants
voyage-wary-about = Chaque escale d’officier a une menace.
voyage-escorts = Escortes
voyage-escorts-about = Chaque flotte compte un autre navire de { $figure ->
    [one] { $figure } case
   *[other] { $figure } cases
}.
voyage-blockaded = Ports fermés
voyage-blockaded-about = Battre un officier ne répare rien.
voyage-last-stand = Dernier carré
voyage-last-stand-about = Chaque raté coûte 1 de coque en plus dès qu’il ne reste plus que { $figure ->
    [one] { $figure } navire
   *[other] { $figure } navires
}.
