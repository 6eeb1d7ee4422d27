about_opponent = { $option ->
    [cadet] Tire au hasard, même après avoir touché. Pour les enfants.
    [lieutenant] Tire au hasard, puis suit le navire touché.
    [captain] Vise une case sur deux, puis tire autour de chaque impact.
    [commodore] Tire là où vos navires ont le plus de positions possibles.
   *[admiral] Planifie sa recherche, et peut apprendre vos cachettes.
}
about_fleet = { $option ->
    [original] Un porte-avions, et plus de torpilleurs et de croiseurs sur les grandes grilles.
    [classic] Les cinq navires du jeu de société : 5, 4, 3, 3 et 2 cases.
   *[russian] Dix navires, du cuirassé aux quatre vedettes.
}
about_turns = { $option ->
    [streak] Qui touche rejoue.
    [alternate] Un tir chacun, touché ou non.
   *[salvo] Un tir par navire à flot, tous en même temps.
}
about_fixed_salvo = { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
} par tour, tous en même temps.
about_hits = { $option ->
    [shown] Un navire coulé est révélé, avec sa position.
    [named] À chaque impact, le navire touché est nommé.
   *[hidden] Un navire coulé est nommé, mais sa position reste cachée.
}
about_misses = { $option ->
    [blind] Un tir à l’eau ne dit rien de plus.
    [near] Un tir à l’eau dit si une case de navire intacte est juste à côté.
   *[range] Un tir à l’eau donne la distance de la plus proche case de navire intacte.
}
about_aid = { $option ->
    [shot] Un tir de plus par tour.
    [range] Les tirs à l’eau donnent la distance de la plus proche case de navire intacte.
   *[marks] Les cases qui valent un tir sont repérées.
}
about_spacing = { $option ->
    [touch] Les navires peuvent se toucher.
   *[apart] Les navires ne se touchent jamais, même par un coin.
}
about_map = { $option ->
    [open] Rien que de l’eau.
   *[islands] De nouvelles îles à chaque partie. Ni navire ni tir sur la terre.
}
about_opener = { $option ->
    [first] Vous tirez en premier.
    [second] L’adversaire tire en premier.
   *[toss] Le premier tir se joue à pile ou face.
}
about_armament = { $option ->
    [guns] Tirs simples uniquement.
   *[arsenal] Ratés et dégâts chargent des armes spéciales. Exclut salves et épaves cachées.
}
about_preset = { $option ->
    [original] Qui touche rejoue
    [classic] Un tir à tour de rôle
    [board_game] Navire touché annoncé
    [ranging] Un raté donne la distance
    [schiffe_versenken] La règle allemande
    [large_sea] 10 × 14, avec des armes
    [arsenal] Avions, torpilles, sonar
    [salvo] Un tir par navire à flot
   *[sea_battle] Dix navires bien séparés
}
about_weapon = { $option ->
    [barrage] Tire sur une zone de 3 × 3.
    [strike] Tire sur une case et ses quatre voisines en diagonale.
    [torpedo] Part du bord et touche le premier navire sur sa route.
    [broadside] Tire sur trois cases alignées.
   *[sonar] Dit si une zone de 3 × 3 abrite un navire.
}
about_speed = { $option ->
    [relaxed] Le temps de suivre chaque obus.
    [normal] Les tirs partent un à un.
    [fast] Les tirs s’enchaînent.
   *[instant] Les résultats s’affichent aussitôt.
}
about_theme = { $option ->
    [system] Sombre ou clair, selon votre système.
    [dark] Une nuit en mer.
    [light] Une journée en mer.
   *[contrast] Contraste élevé : blanc et jaune sur noir.
}
about_motion = { $option ->
    [full] Houle, obus, embruns et fumée.
   *[reduced] Une mer d’huile, sans bruit. Rien ne vole ni ne tremble.
}
about_letters = { $option ->
    [language] Selon l’usage dans votre langue.
    [rows] La lettre désigne la ligne, et le nombre la colonne.
   *[columns] La lettre désigne la colonne, et le nombre la ligne.
}
about_setting = { $setting ->
    [language] La langue de la fenêtre
    [letters] La place des lettres sur la grille
    [sound] Les sons, activés ou non
    [volume] Le volume, en pour cent
    [sea] Le volume de la mer, en pour cent
    [speed] La vitesse des tirs
    [theme] Les couleurs de la fenêtre
    [motion] Les animations à l’écran
    [zoom] La taille du texte et des boutons, en pour cent
    [learning] L’Amirale apprend de vos parties terminées
    [log] L’affichage du journal. Avec auto, il s’ouvre dès que vous tapez
    [remarks] L’ordinateur dit quelques mots pendant la bataille
    [nearby] Les parties sont annoncées sur le réseau local
   *[shading] Griser les cases où aucun navire à flot ne tient
}
