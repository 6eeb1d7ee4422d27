entry-name = Bataille navale
entry-comment = Coulez la flotte de l’ordinateur avant qu’il ne coule la vôtre
entry-keywords = bateaux;navires;flotte;bataille;navale;mer;salve;touché;coulé;battleship;

loader-title = Bataille navale
loader-loading = Chargement…
loader-no-webgl = Ce jeu a besoin de WebGL, absent ou désactivé dans ce navigateur. Activez l’accélération graphique dans ses réglages, ou essayez un autre navigateur.
loader-failed = Le jeu n’a pas pu se charger, ou s’est arrêté. Il reprendra à votre dernier coup enregistré.
loader-reload = Recharger la page
