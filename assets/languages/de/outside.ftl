entry-name = Schiffe versenken
entry-comment = Versenke die Flotte des Computers, bevor er deine versenkt
entry-keywords = Schiffe;versenken;Flotte;Marine;Meer;Seeschlacht;Salve;Battleship;

loader-title = Schiffe versenken
loader-loading = Wird geladen …
loader-no-webgl = Dieses Spiel braucht WebGL, das in diesem Browser fehlt oder abgeschaltet ist. Schalte in seinen Einstellungen die Grafikbeschleunigung ein oder nimm einen anderen Browser.
loader-failed = Das Spiel konnte nicht geladen werden oder wurde beendet. Es geht bei deinem letzten gespeicherten Zug weiter.
loader-reload = Seite neu laden
