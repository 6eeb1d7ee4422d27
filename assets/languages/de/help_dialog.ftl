guide_tab_rules = Regeln
guide_tab_commands = Befehle
guide_tab_keys = Tasten

guide_this_game = Diese Partie

guide_mouse = Mit der Maus
guide_place = Schiff setzen
guide_place_how = Zieh es aus dem Dock, oder klick erst darauf und dann aufs Spielfeld.
guide_move = Bewegen
guide_move_how = Zieh es erneut, auch zurück ins Dock.
guide_rotate = Drehen
guide_rotate_how = Rechtsklick oder Mausrad, auch beim Ziehen. Mit dem Finger: antippen.
guide_fire = Feuern
guide_fire_how = Klick auf ein Feld beim Gegner.
guide_salvo = Salve feuern
guide_salvo_how = Klick je Schuss auf ein Feld, dann auf „Salve feuern“.
guide_note = Notiz machen
guide_note_how = Klick mit rechts auf ein Feld des Gegners oder lass den Finger darauf.
guide_weapon = Waffe nutzen
guide_weapon_how = Klick auf ihren Knopf, dann aufs Spielfeld. Mit dem Finger: einmal tippen zum Zielen, noch mal zum Feuern.

guide_command = Mit Befehlen
guide_deploy = Aufstellen
guide_deploy_how = put carrier a1 h oder random. Dann begin.
guide_shoot = Feuern
guide_shoot_how = shoot b4 oder einfach b4.
guide_two_players = Zu zweit
guide_two_players_how = Spiel › Zu zweit oder versus NAME. Eine Person stellt auf, die andere sieht weg. Danach bleiben beide Flotten bis zum Ende verdeckt.
guide_network = Im Netz
guide_network_how = Spiel › Einladen liefert eine Einladung zum Verschicken. Die Gegenseite fügt sie unter Spiel › Beitreten ein. Ihr könnt beide das Fenster schließen und später weiterspielen.
guide_saving = Speichern
guide_saving_how = Jeder Zug wird gespeichert. Schließ das Fenster, wann du willst: Beim nächsten Mal geht die Partie weiter.
guide_aliases = Auch { $aliases }.

guide_grid = Auf dem Spielfeld
guide_arrows = Pfeile
guide_arrows_how = Cursor bewegen.
guide_enter = Enter
guide_enter_how = Schiff aufnehmen oder absetzen. Auf freiem Wasser das nächste aus dem Dock holen. Im Gefecht feuern oder markieren.
guide_shift_enter = Umschalt+Enter
guide_shift_enter_how = Notiz auf dem Feld des Gegners machen.
guide_space = R, Leertaste
guide_space_how = Schiff drehen. R dreht auch eine Waffe.
guide_delete = Entf
guide_delete_how = Schiff ins Dock zurückholen.
guide_grid_escape = Esc
guide_grid_escape_how = Schiff oder Waffe zurücklegen.

guide_box = In der Befehlszeile
guide_up_down = Auf, Ab
guide_up_down_how = Frühere Eingaben abrufen.
guide_tab = Tab
guide_tab_how = Eingabe ergänzen. Ist sie leer, weiter zu Spielfeldern und Knöpfen.
guide_box_escape = Esc
guide_box_escape_how = Schließen, was offen ist, sonst die Zeile leeren.

guide_lists = In Analyse, Listen und Logbuch
guide_left_right = Links, Rechts
guide_left_right_how = Schuss für Schuss durchgehen.
guide_shift_left_right = Umschalt+Links, Rechts
guide_shift_left_right_how = Zum vorigen oder nächsten Fehler.
guide_home_end = Pos1, Ende
guide_home_end_how = Zum Anfang oder ans Ende.
guide_pages = Bild auf, ab
guide_pages_how = Blättern.

guide_anywhere = Überall
guide_shortcut = { $control }: { $tip }

guide_puzzle_mark = Markieren
guide_puzzle_mark_how = Ein Klick wechselt zwischen Schiff, Wasser und offen. Rechtsklick ist Wasser. Ziehen markiert mehrere Felder in einer Reihe.
guide_puzzle_fill = Füllen
guide_puzzle_fill_how = Drück auf eine Randzahl, um den Rest ihrer Reihe als Wasser zu markieren. Sie wird blass, wenn sie stimmt, und rot, wenn sie nicht mehr aufgeht.
guide_puzzle_keys = Tasten
guide_puzzle_keys_how = F6 führt zum Spielfeld. Pfeile bewegen, auch auf die Randzahlen. Leertaste oder Enter ist ein Klick, Umschalt+Enter ist Wasser, Entf löscht eine Markierung. Umschalt mit Pfeil zieht eine Markierung weiter.
guide_puzzle_type = Eingabe
