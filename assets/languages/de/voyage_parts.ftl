voyage-reefs = Korallenriffe
voyage-fjords = Kalte Fjorde
voyage-storm = Der Nachtsturm

voyage-resolute = Standhaft
voyage-kestrel = Falke
voyage-bulwark = Bollwerk

voyage-abreast-about = Die Schiffe liegen alle waagerecht oder alle senkrecht.
voyage-abreast-advice = Ein Schiff zeigt, wie alle liegen.
voyage-edge-about = Jedes Schiff berührt den Rand.
voyage-edge-advice = Such zuerst am Rand.
voyage-offshore-about = Kein Schiff berührt den Rand.
voyage-offshore-advice = Vergeude keinen Schuss am Rand.
voyage-dispersed-about = Alle Schiffe liegen mehr als { $figure } Schritte auseinander.
voyage-dispersed-advice = Such fern von jedem Wrack.
voyage-escort-about = Jedes kürzere Schiff ist höchstens { $figure } Schritte vom längsten entfernt.
voyage-escort-advice = Hast du eins, ist der Rest nah.
voyage-echelon-about = { LETTERS() ->
    [columns] In jeder Spalte liegt höchstens ein Schiff.
   *[rows] In jeder Zeile liegt höchstens ein Schiff.
}
voyage-echelon-advice = { LETTERS() ->
    [columns] Spalten mit Wrack sind erledigt.
   *[rows] Zeilen mit Wrack sind erledigt.
}
voyage-athwart-about = Jedes kürzere Schiff liegt quer zum längsten.
voyage-athwart-advice = Ein Schiff zeigt, wie der Rest liegt.
voyage-anchored-about = Jedes Schiff grenzt an Land, nicht nur über Eck.
voyage-anchored-advice = Folge dem Ufer.
voyage-lanes-about = { LETTERS() ->
    [columns] Jedes Schiff liegt längs Spalte A, C, E usw. oder längs einer ungeraden Zeile.
   *[rows] Jedes Schiff liegt längs Zeile A, C, E usw. oder längs einer ungeraden Spalte.
}
voyage-lanes-advice = Such, wo sich die Routen kreuzen.
voyage-blockade-about = Jedes Schiff hat ein Feld auf einer der beiden Diagonalen.
voyage-blockade-advice = Feuere entlang der Diagonalen.

voyage-fog = Nebel
voyage-fog-about = Ein Fehlschuss verrät nur, ob direkt daneben ein Schiff liegt.
voyage-gunship = Kampfschiff
voyage-gunship-about = Jeder Fehlschuss kostet 1 Rumpf mehr, bis das längste Schiff sinkt.
voyage-jammer = Störfunk
voyage-jammer-about = Fehlschüsse verraten keinen Abstand, bis ein Schiff sinkt.
voyage-deeps = Tiefsee
voyage-deeps-about = Ein Fehlschuss verrät den Abstand nur in den zwei äußeren Reihen jeder Seite.
voyage-minefield = Minenfeld
voyage-minefield-about = { LETTERS() ->
    [columns] Ein Fehlschuss in Spalte B, D, F usw. kostet 1 Rumpf mehr.
   *[rows] Ein Fehlschuss in Zeile B, D, F usw. kostet 1 Rumpf mehr.
}
voyage-crossfire = Kreuzfeuer
voyage-crossfire-about = Ein Fehlschuss direkt nach einem anderen kostet 1 Rumpf mehr.

voyage-spotter = Ausguck
voyage-spotter-about = Jeder Treffer zeigt die Richtung des Schiffs.
voyage-radar = Radar
voyage-radar-about = Der erste Schuss jeder Jagd zählt die Schiffsfelder seiner Zeile und Spalte.
voyage-compass = Kompass
voyage-compass-about = Zweimal pro Jagd zeigt ein Fehlschuss ab Abstand { $figure }, in welchen Ringvierteln ein Schiff liegt.
voyage-salvage = Bergung
voyage-salvage-about = Einmal pro Jagd: Versenkst du ein getroffenes Schiff ohne Fehlschuss, gibt es { $figure } Rumpf.
voyage-plating = Panzerung
voyage-plating-about = Einmal pro Jagd ist ein Fehlschuss direkt nach dem Versenken gratis.
voyage-flotsam = Treibgut
voyage-flotsam-about = Die ersten { $times } Wracks jeder Jagd verraten den Abstand ab ihrem letzten Treffer.
voyage-buoys = Bojen
voyage-buoys-about = Jede Jagd beginnt mit den Abständen von zwei gegenüberliegenden Ecken.
voyage-searchlight = Scheinwerfer
voyage-searchlight-about = Ein Fehlschuss mit Abstand 1 zeigt die Schiffsfelder daneben.
voyage-plotter = Plotter
voyage-plotter-about = Ein Treffer auf der Kreuzung zweier Ringe repariert { $figure } Rumpf.
voyage-standoff = Langrohr
voyage-standoff-about = Einmal pro Jagd ist ein Fehlschuss ab Abstand { $figure } gratis.
voyage-pilot = Lotse
voyage-pilot-about = Einmal pro Jagd ist ein Fehlschuss am Rand gratis.
voyage-leadline = Lotleine
voyage-leadline-about = { LETTERS() ->
    [columns] Die ersten { $times } Fehlschüsse jeder Jagd zählen die Schiffsfelder ihrer Zeile.
   *[rows] Die ersten { $times } Fehlschüsse jeder Jagd zählen die Schiffsfelder ihrer Spalte.
}
voyage-codebook = Codebuch
voyage-codebook-about = { LETTERS() ->
    [columns] Ist nur ein Schiff übrig, werden die Schiffsfelder jeder Spalte gezählt.
   *[rows] Ist nur ein Schiff übrig, werden die Schiffsfelder jeder Zeile gezählt.
}
voyage-ricochet = Abpraller
voyage-ricochet-about = { LETTERS() ->
    [columns] Ein Fehlschuss springt als Gratisschuss zur unteren Ecke seines Rings.
   *[rows] Ein Fehlschuss springt als Gratisschuss zur rechten Ecke seines Rings.
}
voyage-ambush = Überfall
voyage-ambush-about = Erster Treffer einer Jagd nach höchstens einem Fehlschuss: +{ $figure } Rumpf.
voyage-magazine = Magazin
voyage-magazine-about = Hast du zu Beginn einer Jagd keine Breitseite, bekommst du eine.
voyage-divers = Taucher
voyage-divers-about = Die ersten { $times } Wracks jeder Jagd decken alles bis { $figure } Schritte um ihren letzten Treffer auf.
voyage-trophy = Trophäe
voyage-trophy-about = Versenkst du das längste Schiff zuerst, gibt es { $figure } Rumpf.

voyage-harbours = Sichere Häfen
voyage-harbours-about = Ein Sieg über einen Offizier repariert { $figure } Rumpf.
voyage-wary = Wachsame Offiziere
voyage-wary-about = Jede Etappe mit Offizier hat eine Gefahr.
voyage-escorts = Geleit
voyage-escorts-about = Jede Flotte hat ein weiteres Schiff der Länge { $figure }.
voyage-blockaded = Gesperrte Häfen
voyage-blockaded-about = Ein Sieg über einen Offizier repariert nichts.
voyage-last-stand = Letzter Kampf
voyage-last-stand-about = Sind nur noch { $figure } Schiffe übrig, kostet jeder Fehlschuss 1 Rumpf mehr.
