desktop_window_title = Schiffe versenken
desktop_alert_title = Schiffe versenken
desktop_file_filter = Battleship
desktop_needs_console = Für --text, arena und --help brauchst du battleship-console in einem Terminal.

desktop_no_display =
    Battleship findet keine Anzeige für sein Fenster.
    Im Terminal spielst du mit "{ $command }".
desktop_no_opengl =
    Battleship konnte OpenGL 2.0 nicht starten, das sein Fenster braucht.
    Installiere oder aktualisiere den Grafiktreiber, oder spiel im Terminal mit "{ $command }".
desktop_no_window =
    Battleship konnte sein Fenster nicht öffnen.
    Im Terminal spielst du mit "{ $command }".
desktop_panic =
    Battleship wurde wegen eines internen Fehlers beendet.
    Starte es neu, dann geht es beim letzten gespeicherten Zug weiter.
desktop_background_panic =
    Ein Teil von Battleship wurde wegen eines internen Fehlers beendet.
    Falls Ton oder Tipps ausbleiben, starte das Spiel neu.
desktop_failure_log = Einzelheiten stehen in { $path }
desktop_failure_cause = Ursache: { $cause }

desktop_not_a_file = es ist keine gewöhnliche Datei
desktop_loopback_only = --loopback erlaubt nur 127.0.0.1
