manual_no_return_fire = Niemand schießt zurück.
manual_opener = { $who ->
    [you] Du feuerst zuerst.
    [enemy] Der Gegner feuert zuerst.
   *[named] { $name } feuert zuerst.
}
manual_host_opens = { $opener ->
    [first] Der Host feuert zuerst.
    [second] Der Gast feuert zuerst.
   *[toss] Das Los entscheidet, wer beginnt.
}
manual_land = Land ist für Schiffe und Schüsse tabu.
manual_rings = Schritte zählen entlang der Zeilen und Spalten, auch über Land. Näheres Wasser wird als leer markiert, und der Ring der Felder in diesem Abstand bleibt, bis du auf einem davon triffst.
manual_lie = Schiffe liegen waagerecht oder senkrecht.
manual_cells = { LETTERS() ->
    [columns] Ein Feld heißt nach dem Buchstaben seiner Spalte und der Zahl seiner Zeile: B3 ist das dritte in der zweiten Spalte.
   *[rows] Ein Feld heißt nach dem Buchstaben seiner Zeile und der Zahl seiner Spalte: B4 ist das vierte in der zweiten Zeile.
}
manual_heading = { $topic }:
manual_usage = Aufruf: { $syntax }
manual_init = { LETTERS() ->
    [columns] SIZE ist 6 bis 15, oder Spalten und Zeilen wie in 10x14. Das erste Wort jeder Gruppe ist der Standard.
   *[rows] SIZE ist 6 bis 15, oder Zeilen und Spalten wie in 10x14. Das erste Wort jeder Gruppe ist der Standard.
}
manual_own_fleet = Deine eigene: bis zu 20 Schiffe, je 1 bis 5 Felder lang.
manual_fixed_salvo = So viele Schüsse pro Zug, von 2 bis 9, egal wie viele Schiffe übrig sind.
manual_example = Beispiel: { $example }
manual_aliases = Auch: { $words }
manual_starting = Eine Partie starten
manual_progress = Kampagne und Tagesjagd
manual_voyage = Die Reise
manual_puzzles = Flottenrätsel
manual_people = Personen
manual_network = Im Netz
manual_deploying = Aufstellen
manual_fighting = Im Gefecht
manual_weapons = Waffen, mit Arsenal
manual_coaching = Der Coach
manual_records = Aufzeichnungen
manual_other = Sonstiges

manual_opponents = Die Gegner, und wie viele Schüsse sie im Schnitt für die klassische Flotte brauchen:
manual_players = Profile:
manual_rule_set = { $name }: { $rules }
manual_rule_sets = Deine Varianten:
manual_no_rule_set = Du hast noch keine eigene Variante: "rules save NAME" speichert die Regeln dieser Partie.
manual_presets = Standardvarianten:
manual_pattern = { $name }  (für { $rules })  { $layout }
manual_patterns = Formationen:
manual_no_pattern = Noch ist keine Formation gespeichert: "pattern save NAME" speichert deine Aufstellung.
manual_setting = { $about } ({ $allowed })
manual_relay = Bringt zwei Computer zusammen (default, off oder eine Adresse)
