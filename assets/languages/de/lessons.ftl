lesson_no_mistake = Der Coach hat in deinen letzten Partien keinen Fehler gefunden.
# Each stands alone, and also follows "Du hast".
lesson_mistake = { $mistake ->
    [left-wounded] nach einem Treffer nicht nachgesetzt
    [beside-line] neben eine bekannte Linie gefeuert
    [nothing-fits] gefeuert, wo nichts hinpasst
    [wrong-side] zur schlechteren Seite nachgesetzt
    [left-contact] einen Sonarkontakt ignoriert
    [chased-wreck] um ein Wrack herum gefeuert
    [left-ring] abseits der Ringe gefeuert
    [missed-crossing] eine Ringkreuzung übersehen
    [wrong-part-of-ring] einen schwachen Teil des Rings gewählt
    [next-to-miss] neben einem Fehlschuss gesucht
    [cramped] an einer engen Stelle gesucht
    [on-the-edge] zu früh am Rand gesucht
   *[unlikely] ein viel besseres Feld übersehen
}
lesson_cure = { $mistake ->
    [left-wounded] Feuere nach einem Treffer auf die Nachbarfelder, bis das Schiff sinkt.
    [beside-line] Zwei Treffer in einer Reihe zeigen die Lage: Feuere auf ein Ende der Linie.
    [nothing-fits] Prüf vor dem Schuss in eine Lücke, ob ein übriges Schiff hineinpasst.
    [wrong-side] Versuch nach einem Treffer zuerst die Seite mit dem meisten Platz.
    [left-contact] In einem Kontakt liegt sicher ein Schiff: Such zuerst dort.
    [chased-wreck] Zähl die Länge eines versenkten Schiffs vom letzten Treffer zurück: Diese Treffer sind erledigt.
    [left-ring] Auf einem Ring liegt sicher ein Schiff: Such zuerst dort.
    [missed-crossing] Ein Schiff kann zwei Ringe erklären: Versuch es, wo sie sich kreuzen.
    [wrong-part-of-ring] Ein Schiff auf einem Ring zeigt vom Fehlschuss weg. Versuch es, wo es am meisten Platz hat.
    [next-to-miss] Ein Fehlschuss senkt auch die Chancen daneben. Lass Lücken zwischen deinen Schüssen.
    [cramped] An Wracks und am Ufer ist wenig Platz. Such zuerst auf offener See.
    [on-the-edge] Auf ein Randfeld passen weniger Schiffe. Such zuerst auf offener See.
   *[unlikely] Feuere dorthin, wo die übrigen Schiffe am ehesten liegen können.
}
lesson_title = { $times ->
    [1] { lesson_mistake }, einmal
   *[other] { lesson_mistake }, { $times }-mal
}
lesson_cost = Das kostete im Schnitt { $points } % Trefferchance.
lesson_rate = { $unit ->
    [hits] Bisher { $rate } solche Schüsse je 10 Treffer. Weitere Partien zeigen den Trend.
   *[shots] Bisher bei { $rate } von 10 Schüssen. Weitere Partien zeigen den Trend.
}
lesson_trend = { $trend ->
    [better] Es wird besser
    [worse] Es wird schlechter
   *[same] Kaum verändert
}: { $unit ->
    [hits] { $now } solche Schüsse je 10 Treffer
   *[shots] { $now } von 10 Schüssen
} in deinen letzten { $games } Partien, davor { $then }.
lesson_never_touch = Deine Schiffe berühren sich nie.
lesson_seldom_touch = Deine Schiffe berühren sich selten.
lesson_seldom_side_by_side = Deine Schiffe berühren sich selten, außer über Eck.
lesson_huddle = Du hältst deine Schiffe dicht beisammen.
lesson_edges = Du magst den Rand.
lesson_middle = Du meidest den Rand.
lesson_lying = { $way ->
    [horizontal] Du legst deine Schiffe meist waagerecht.
   *[vertical] Du legst deine Schiffe meist senkrecht.
}
lesson_region = Du stellst gern { $ninth ->
    [0] oben links
    [1] oben
    [2] oben rechts
    [3] links
    [4] in der Mitte
    [5] rechts
    [6] unten links
    [7] unten
   *[8] unten rechts
} auf.
lesson_same_places = Du nutzt immer wieder dieselben Stellen.
lesson_no_habit = In deinen Aufstellungen fällt keine Gewohnheit auf.
lesson_noticed = Der Admiralin war aufgefallen: { $habits }
lesson_hid_on_purpose = Die Admiralin hat ihre Flotte dort versteckt, wo du meist spät suchst.
lesson_no_games = Beende ein Gefecht, eine Mission oder eine Jagd, dann erscheinen hier deine Gewohnheiten.
lesson_costliest = Deine teuerste Gewohnheit: Du hast { lesson_mistake }.
lesson_how_to_drill = "drill" gibt dir fünf Stellungen zum Üben.
lesson_latest = Zuletzt hast du { lesson_mistake }.
lesson_search = { $games ->
    [one] Wo du suchst, von 0 (zuerst) bis 9 (zuletzt), aus { $games } Partie:
   *[other] Wo du suchst, von 0 (zuerst) bis 9 (zuletzt), aus { $games } Partien:
}
