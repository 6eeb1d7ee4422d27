option_word = { $option ->
    [original] originale
    [classic] classica
    [russian] russa
    [own] tua
    [streak] serie
    [alternate] alterni
    [salvo] salva
    [guns] cannoni
    [arsenal] arsenale
    [shown] visibili
    [named] con nome
    [hidden] nascosti
    [blind] muta
    [near] vicinanza
    [range] distanza
    [shot] tiro
    [marks] segni
    [touch] a contatto
    [apart] separate
    [open] aperta
    [islands] isole
    [first] tu
    [second] nemico
    [toss] a sorte
    [relaxed] lenta
    [normal] normale
    [fast] rapida
    [instant] immediata
    [system] sistema
    [dark] scuro
    [light] chiaro
    [contrast] contrasto
    [full] pieno
    [reduced] ridotto
    [easy] facile
    [hard] difficile
    [expert] esperto
    [language] auto
    [rows] righe
    [columns] colonne
    [on] sì
    [off] no
   *[other] { $option }
}
option_spoken = { $name }: { option_word }
