chapter-1 = Eaux familières

mission-1-title = Premier quart
mission-1-briefing = Trois gros navires d’exercice sont tapis dans la baie. Cachez vos trois navires, puis trouvez les leurs. Si vous touchez, vous rejouez.
mission-1-tip-deploying = Glissez chaque navire sur votre grille, ou appuyez sur Hasard. Puis lancez la bataille.
mission-1-tip-searching = Choisissez une case ennemie pour tirer dessus.
mission-1-tip-wounded = Touché ! Le reste est à côté : essayez une case marquée.
mission-1-tip-in-line = Suivez l’alignement jusqu’à couler le navire.

mission-2-title = Trois colonnes de fumée
mission-2-briefing = Notre avion éclaireur a touché trois corsaires, une fois chacun. Chaque incendie signale un navire. Trouvez son orientation, puis suivez l’alignement.
mission-2-tip-wounded = Un navire part de chaque feu. Visez une case marquée.
mission-2-tip-in-line = Deux impacts donnent son axe. Tirez à l’un des bouts.

mission-3-title = Coup de filet
mission-3-briefing = Trois longs navires, et une vaste mer. Un navire de quatre cases ne passe pas entre des tirs placés toutes les quatre cases : espacez-les, et ménagez vos obus.
mission-3-tip-deploying = Dispersez vos navires, pour que l’un ne trahisse pas l’autre.
mission-3-tip-searching = Visez les cases marquées : rien ne passe entre elles.
mission-3-tip-wounded = En voilà un ! Tirez à côté de l’impact.
mission-3-tip-in-line = Suivez l’alignement, puis revenez au filet.

mission-4-title = Le détroit
mission-4-briefing = Des contrebandiers forcent le détroit. Il y a peu d’eau où se cacher, pour eux comme pour vous, et un long navire ne tient qu’à de rares endroits. Cherchez ces endroits.
mission-4-tip-searching = Tirez là où le plus long navire à flot tient encore.

mission-5-title = Dernières cartouches
mission-5-briefing = La soute est presque vide : chaque obus doit compter. Un tir à l’eau dit désormais à combien de pas est le navire le plus proche, et y trace un anneau. Il y a un navire sur cet anneau, et aucun à l’intérieur.
mission-5-tip-searching = Chaque raté trace un anneau. Visez les croisements.
mission-5-tip-wounded = En voilà un ! Essayez le côté le plus dégagé.

chapter-2 = Les Passes

mission-6-title = Silence à bord
mission-6-briefing = Un sous-marin se tient immobile, quelque part dans cette vaste mer. Un coup de sonar balaie neuf cases à la fois, et chaque tir simple à l’eau charge le suivant. Trouvez-le avant qu’il ne file.
mission-6-tip-searching = Lancez le Sonar, puis tirez dans le cadre d’un contact.

mission-7-title = Le messager
mission-7-briefing = Votre petit croiseur porte le traité de paix. Les corsaires lisent aussi les distances, et chaque raté les mène à votre navire le plus proche. Mettez le messager dans un coin, et couvrez-le avec l’escorte.
mission-7-tip-deploying = Mettez le croiseur dans un coin, l’escorte entre lui et le large. Laissez un écart, pour qu’un tir voisin ne le trouve pas.
mission-7-tip-searching = Suivez vos anneaux pendant que l’escorte attire le feu.

mission-8-title = L’atoll
mission-8-briefing = Nous tenons leur doctrine : la consigne que suit toute leur flotte. Chaque navire est amarré contre le récif. Longez donc la côte, et ne gâchez pas un obus au large.
mission-8-tip-deploying = La doctrine ne lie que l’ennemi. Cachez vos navires où vous voulez.
mission-8-tip-searching = Chaque navire occupe l’une des cases marquées.
mission-8-tip-wounded = Le reste pointe peut-être vers le large.

mission-9-title = La relève
mission-9-briefing = J’ai tenu la passerelle huit tours, et j’ai tiré dans tous les sens. Maintenant, la flotte brûle. Pardon ! Mais j’ai noté toutes les distances. Là où mes anneaux se croisent, il devrait y avoir un navire.
mission-9-tip-searching = Visez un croisement, ou le plus petit anneau.
mission-9-tip-wounded = Un anneau près d’un impact peut révéler l’axe.

mission-10-title = Raid sur le port
mission-10-briefing = Ils ont plus de navires que vous, et les canons sont trop lents. Envoyez les avions : un raid largue cinq bombes en X. Les navires sont amarrés en parallèle : le premier trouvé donne l’axe des autres.
mission-10-tip-searching = Choisissez Raid, et larguez les cinq bombes en eau libre.
mission-10-tip-wounded = Ils sont tous à l’horizontale, ou tous à la verticale.

chapter-3 = La Haute Mer

mission-11-title = L’essaim
mission-11-briefing = Chaque camp tire un obus par navire à flot : chaque bateau coulé allège leur prochaine salve. Un tir à l’eau dit aussi si un bateau est juste à côté : un seul obus sonde cinq cases.
mission-11-tip-searching = Tirez en sauts de cavalier, loin des bords.
mission-11-tip-wounded = Achevez les navires touchés : autant d’obus en moins.

mission-12-title = Le couloir à torpilles
mission-12-briefing = Un convoi se faufile entre les récifs, et votre sous-marin est seul. Le canon de pont ne fouillera jamais tout cela à temps. Une torpille balaie un chenal entier, et vous en avez neuf au départ.
mission-12-tip-searching = Lancez une Torpille dans un long chenal inexploré.
mission-12-tip-wounded = Achevez-le au canon, et gardez les torpilles.

mission-13-title = Tenir jusqu’à l’aube
mission-13-briefing = Vous ne battrez pas cette flotte : il faut tenir bon. Je connais le Commodore : il tire là où un navire a le plus de place, et finit par les bords. Gardez un navire à flot jusqu’à l’aube.
mission-13-tip-deploying = Le Commodore cherche d’abord au large. Espacez vos navires le long des bords, les petits dans les coins.
mission-13-tip-wounded = Chaque navire coulé, c’est un obus en moins.

mission-14-title = Frapper à la tête
mission-14-briefing = Le pavillon du Commodore flotte sur son cuirassé. Coulez-le, et les autres se rendent. L’escorte reste près de lui, et chaque navire touché est nommé. Ne perdez pas de temps à couler un escorteur : il vous montre le chemin.
mission-14-tip-searching = Espacez les tirs : le navire amiral fait quatre cases.
mission-14-tip-wounded = Un escorteur ? Laissez-le, cherchez à deux pas au plus.
mission-14-tip-in-line = Ne suivez l’alignement que si c’est le cuirassé.

mission-15-title = L’Amirale
mission-15-briefing = C’est donc vous. Mon blocus tient les deux diagonales de cette mer, et peu m’importe que vous le sachiez. Je tire la première, et mes canons sont chauds. Anneaux, doctrine, armes : il vous faudra les trois.
mission-15-tip-searching = Suivez les anneaux. Tout navire touche une diagonale.
