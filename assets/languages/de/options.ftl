option_word = { $option ->
    [original] original
    [classic] klassisch
    [russian] russisch
    [own] eigene
    [streak] Serie
    [alternate] im Wechsel
    [salvo] Salve
    [guns] Kanonen
    [arsenal] Arsenal
    [shown] gezeigt
    [named] benannt
    [hidden] verdeckt
    [blind] blind
    [near] Nähe
    [range] Abstand
    [shot] Schuss
    [marks] Marker
    [touch] dicht
    [apart] getrennt
    [open] offen
    [islands] Inseln
    [first] zuerst
    [second] danach
    [toss] per Los
    [relaxed] ruhig
    [normal] normal
    [fast] flott
    [instant] sofort
    [system] System
    [dark] dunkel
    [light] hell
    [contrast] Kontrast
    [full] voll
    [reduced] reduziert
    [easy] leicht
    [hard] schwer
    [expert] Profi
    [language] nach Sprache
    [rows] Zeilen
    [columns] Spalten
    [on] an
    [off] aus
   *[other] { $option }
}
option_spoken = { $name }: { option_word }
