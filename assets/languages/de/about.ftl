about_opponent = { $option ->
    [cadet] Feuert wahllos, auch nach einem Treffer. Für Kinder.
    [lieutenant] Feuert wahllos, setzt aber nach einem Treffer nach.
    [captain] Sucht jedes zweite Feld ab und kreist Treffer ein.
    [commodore] Feuert, wo deine Schiffe am ehesten liegen können.
   *[admiral] Sucht mit Plan und kann deine Verstecke lernen.
}
about_fleet = { $option ->
    [original] Ein Träger, auf großen Spielfeldern mehr Zerstörer und Kreuzer.
    [classic] Die fünf Schiffe des Brettspiels: 5, 4, 3, 3 und 2 Felder.
   *[russian] Zehn Schiffe, vom Schlachtschiff bis zu vier Patrouillenbooten.
}
about_turns = { $option ->
    [streak] Wer trifft, darf noch mal.
    [alternate] Ein Schuss pro Zug, auch bei Treffer.
   *[salvo] Ein Schuss je Schiff, das du noch hast, alle auf einmal.
}
about_fixed_salvo = { $shots } Schüsse pro Zug, alle auf einmal.
about_hits = { $option ->
    [shown] Ein versenktes Schiff wird samt Lage gezeigt.
    [named] Jeder Treffer verrät den Schiffstyp.
   *[hidden] Ein versenktes Schiff wird genannt, seine Lage bleibt geheim.
}
about_misses = { $option ->
    [blind] Ein Fehlschuss verrät sonst nichts.
    [near] Ein Fehlschuss verrät, ob direkt daneben ein heiles Schiffsfeld liegt.
   *[range] Ein Fehlschuss verrät die Schritte zum nächsten heilen Schiffsfeld.
}
about_aid = { $option ->
    [shot] Ein Schuss mehr pro Zug.
    [range] Fehlschüsse verraten die Schritte zum nächsten heilen Schiffsfeld.
   *[marks] Lohnende Felder sind markiert.
}
about_spacing = { $option ->
    [touch] Schiffe dürfen sich berühren.
   *[apart] Schiffe berühren sich nie, auch nicht über Eck.
}
about_map = { $option ->
    [open] Nichts als Wasser.
   *[islands] Jedes Mal neue Inseln. Land ist für Schiffe und Schüsse tabu.
}
about_opener = { $option ->
    [first] Du feuerst zuerst.
    [second] Die Gegenseite feuert zuerst.
   *[toss] Das Los entscheidet, wer beginnt.
}
about_armament = { $option ->
    [guns] Nur normale Schüsse.
   *[arsenal] Fehlschüsse und Schäden laden Spezialwaffen. Nicht mit „Salve“ oder „Verdeckt“.
}
about_preset = { $option ->
    [original] Wer trifft, darf noch mal
    [classic] Abwechselnd je ein Schuss
    [board_game] Treffer verraten den Typ
    [ranging] Wasser verrät den Abstand
    [schiffe_versenken] Wie früher auf Karopapier
    [large_sea] 10 × 14, mit Waffen
    [arsenal] Bomber, Torpedos, Sonar
    [salvo] Ein Schuss je Schiff
   *[sea_battle] Zehn Schiffe ohne Berührung
}
about_weapon = { $option ->
    [barrage] Feuert auf 3 × 3 Felder.
    [strike] Feuert auf ein Feld und seine vier diagonalen Nachbarn.
    [torpedo] Startet am Rand und trifft das erste Schiff auf seiner Bahn.
    [broadside] Feuert auf drei Felder in einer Reihe.
   *[sonar] Verrät, ob in 3 × 3 Feldern ein Schiff liegt.
}
about_speed = { $option ->
    [relaxed] Genug Zeit, jeden Schuss zu verfolgen.
    [normal] Ein Schuss nach dem anderen.
    [fast] Die Schüsse folgen dicht aufeinander.
   *[instant] Ergebnisse erscheinen sofort.
}
about_theme = { $option ->
    [system] Dunkel oder hell, wie dein System.
    [dark] Eine Nacht auf See.
    [light] Ein Tag auf See.
   *[contrast] Hoher Kontrast: Weiß und Gelb auf Schwarz.
}
about_motion = { $option ->
    [full] Bewegte See, Granaten, Gischt und Rauch.
   *[reduced] Glatte, stille See. Nichts fliegt oder wackelt.
}
about_letters = { $option ->
    [language] Wie es in deiner Sprache üblich ist.
    [rows] Buchstaben für Zeilen, Zahlen für Spalten.
   *[columns] Buchstaben für Spalten, Zahlen für Zeilen.
}
about_setting = { $setting ->
    [language] Die Sprache des Fensters
    [letters] Wo die Buchstaben am Spielfeld stehen
    [sound] Ob der Ton an ist
    [volume] Lautstärke in Prozent
    [sea] Lautstärke des Meeres in Prozent
    [speed] Wie schnell Schüsse ablaufen
    [theme] Die Farben des Fensters
    [motion] Wie viel sich im Bild bewegt
    [zoom] Größe von Text und Bedienelementen in Prozent
    [learning] Die Admiralin lernt aus deinen beendeten Partien
    [log] Ob das Fenster sein Logbuch zeigt. Bei auto öffnet es sich, sobald du tippst
    [remarks] Der Computer sagt im Gefecht ein paar Worte
    [nearby] Partien erscheinen im lokalen Netz
   *[shading] Felder abdunkeln, auf die kein übriges Schiff passt
}
