error_sentence = { $error }.
error_with_remedy = { $cause }: { $remedy }

error_no_such_mission = es gibt keine Mission { $number }: wähl eine von 1 bis { $missions }
error_mission_locked = Mission { $number } ist noch gesperrt: gewinne erst Mission { $next }
error_hunt_to_come = die Jagd vom { $date } kommt erst noch: heute ist der { $today }
error_no_hunt = am { $date } gab es keine Jagd: die erste war am { $first }
error_against_oneself = { $name } bist du selbst: gib den Namen der anderen Person an
error_name_taken = ein anderes Profil heißt { $name }: wähl einen anderen Namen oder wechsle mit "player"
error_name_reserved = { $name } geht nicht als Name, da "player" es für einen Befehl hielte: wähl einen anderen
error_no_player = es gibt kein Profil { $name }: "player" listet alle auf
error_player_in_use = { $name } ist ein Erstprofil, spielt gerade oder hat Partien und bleibt daher: "rename" ändert deinen eigenen Namen
error_preset_name = { name_of_preset } ist eine Standardvariante und bleibt, wie sie ist: wähl einen anderen Namen
error_not_nearby = im lokalen Netz gibt es keine Partie { $number }: "join" listet alle auf
error_not_for_kde_remedy = "init 10 fleet/4-3-2-1 alternate" passt dazu
error_waited_long = die Gegenseite hat seit { $seconds } s nicht gezogen: warte weiter mit "wait" oder geh mit "leave"
error_no_pattern = es gibt keine Formation { $name }: "pattern list" zeigt alle
error_no_rule_set = es gibt keine Variante { $name }: "rules" listet alle auf
error_too_many_rule_sets = du hast { $most } Varianten, mehr geht nicht: lösch erst eine
error_pattern_misfit = die Formation { $name } ist für { $rules } gemacht und passt nicht zu dieser Partie: { $cause }
error_no_such_game = { $games ->
    [one] es gibt keine Partie { $number }: der Verlauf enthält { $games } Partie
   *[other] es gibt keine Partie { $number }: der Verlauf enthält { $games } Partien
}
error_no_such_shot = { $fired ->
    [one] es gibt keinen Schuss { $number }: du hast in der Partie { $fired } Schuss abgegeben
   *[other] es gibt keinen Schuss { $number }: du hast in der Partie { $fired } Schüsse abgegeben
}
error_exists = { $path } gibt es schon: wähl einen anderen Namen oder häng "overwrite" an
error_unwritable = { $path } lässt sich nicht schreiben: { $cause }
error_hunt_elsewhere = diese Jagd ist in einer anderen Instanz des Spiels offen: beende sie dort oder schließ jene Instanz
error_nothing_to_share = ein solches Ergebnis gibt es nicht: "daily" startet die heutige Jagd
error_not_deploying = das gehört zur Aufstellung, und das Gefecht läuft schon: feuere mit "shoot" oder fang mit "new" neu an
error_not_begun = das gehört zum Gefecht, und das läuft noch nicht: stell deine Flotte auf und gib "begin" ein, oder "quickStart"
error_game_hidden = das gehört zu deiner Partie, die gerade nicht zu sehen ist: "back" führt zu ihr zurück
error_fleets_hidden = zu zweit an einem Gerät bleiben beide Flotten verdeckt: sie werden am Ende gezeigt
error_no_coaching = diese Partie wurde ohne Tipps und Chancen begonnen: "coach on" erlaubt sie, bevor die erste Flotte bereit ist
error_coaching_fixed = Tipps und Chancen werden gewählt, bevor die erste Flotte bereit ist: fang mit "new" neu an, um das zu ändern
error_not_at_one_screen = das gehört zu einer Partie zu zweit: "versus NAME" startet eine
error_handicap_needs_two = einen Bonus gibt es nur zu zweit an einem Gerät: "versus NAME" startet so eine Partie
error_handicap_fixed = ein Bonus wird vor dem Gefecht festgelegt: fang mit "new" oder "rematch" neu an, um ihn zu ändern
error_not_in_game = einen Bonus bekommt nur, wer mitspielt: nenne { $one } oder { $other }
error_not_an_aid = { $input } gehört nicht zu einem Bonus: wähl aus shot, range und marks, oder nur off
error_curtain_hidden = das würde eine Flotte hinter dem Vorhang zeigen: geh erst zur Partie zurück
error_nothing_to_peek_at = deine Schiffe sind nur im Gefecht an einem Gerät vor dir verdeckt
error_no_curtain = es gibt keinen Vorhang zu heben: "begin" meldet deine Flotte bereit
error_opponent_fixed = im Gefecht lässt sich der Gegner nicht wechseln: beende es oder fang mit "new" neu an
error_no_rematch_yet = ein Gefecht läuft: beende es erst oder fang mit "new" neu an
error_player_fixed = das Profil lässt sich nicht wechseln, solange zwei Personen Flotten versteckt haben: beende die Partie oder verlass sie mit "new"
error_no_font = dieses System hat keine Schrift für { settings_language }: installiere eine, etwa Noto Sans, und starte das Spiel neu
error_no_network = das Spiel läuft gerade ohne Netzwerk
error_not_connected = hier ist keine Netzpartie verbunden: nutze "host" oder "join", oder setz mit "resume" eine fort
error_nobody_yet = die Gegenseite ist noch nicht da: warte mit "wait" oder geh mit "leave"
error_fleet_sealed = deine Flotte ist versiegelt und liegt fest: das Gefecht beginnt, sobald die andere bereit ist
error_their_move = die Gegenseite ist dran: warte auf ihren Zug
error_rival_away = die Gegenseite ist weg: antworte, wenn sie zurück ist, oder geh mit "leave"
error_nothing_asked = niemand wartet auf eine Antwort
error_nothing_to_resume = du hast keine andere offene Partie, oder eine andere Instanz des Spiels hat sie geöffnet
error_own_invitation = das ist deine eigene Einladung: schick sie jemandem
error_kde_has_no_coach = in KDE kann niemand Tipps und Chancen zustimmen, also bleiben sie aus
error_too_much_chat = das ist viel Chat auf einmal: warte, bis er zugestellt ist
error_fleet_unknown = die echte Flotte des Gegners wurde nie gezeigt, daher lässt sich die Partie nicht weiterspielen
error_nothing_to_undo = es gibt nichts zurückzunehmen: in dieser Partie wurde kein Schiff gesetzt oder bewegt
error_no_finished_game = es gibt noch keine beendete Partie: spiel eine zu Ende oder öffne eine mit "import"
error_game_gone = diese Partie ist nicht in deinem Verlauf: "history" listet die vorhandenen auf
error_nothing_to_drill = für den Drill fand sich keine Stellung: versuch es noch mal
error_practising = das ist eine Übung: geh erst mit "back" zu deiner Partie zurück
error_not_practising = das ist keine Übung: "review" öffnet eine Analyse
error_nowhere_back = du bist schon in deiner Partie: "back" verlässt eine Übung oder Analyse
error_dropped_outside = das Schiff würde über den Rand ragen: setz es weiter innen ab
