desktop_window_title = Bataille navale
desktop_alert_title = Bataille navale
desktop_file_filter = Battleship
desktop_needs_console = Pour --text, arena et --help, procurez-vous battleship-console et lancez-le dans un terminal.

desktop_no_display =
    Battleship n’a pas d’écran où ouvrir sa fenêtre.
    Pour jouer dans un terminal, lancez "{ $command }".
desktop_no_opengl =
    Battleship n’a pas pu démarrer OpenGL 2.0, dont sa fenêtre a besoin.
    Installez ou mettez à jour le pilote graphique, ou jouez dans un terminal avec "{ $command }".
desktop_no_window =
    Battleship n’a pas pu ouvrir sa fenêtre.
    Pour jouer dans un terminal, lancez "{ $command }".
desktop_panic =
    Battleship s’est arrêté à cause d’une erreur interne.
    Relancez-le pour reprendre au dernier coup enregistré.
desktop_background_panic =
    Un composant de Battleship s’est arrêté à cause d’une erreur interne.
    Si le son ou les conseils ne reviennent pas, relancez le jeu.
desktop_failure_log = Les détails sont dans { $path }
desktop_failure_cause = Cause : { $cause }

desktop_not_a_file = ce n’est pas un fichier ordinaire
desktop_loopback_only = --loopback n’autorise que 127.0.0.1
