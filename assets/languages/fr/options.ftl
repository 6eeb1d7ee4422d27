option_word = { $option ->
    [original] originale
    [classic] classique
    [russian] russe
    [own] libre
    [streak] série
    [alternate] alternés
    [salvo] salve
    [guns] canons
    [arsenal] arsenal
    [shown] révélés
    [named] nommés
    [hidden] cachés
    [blind] muets
    [near] en vue
    [range] distance
    [shot] tir
    [marks] repères
    [touch] permis
    [apart] interdit
    [open] mer
    [islands] îles
    [first] vous
    [second] l’autre
    [toss] au sort
    [relaxed] lent
    [normal] normal
    [fast] rapide
    [instant] immédiat
    [system] système
    [dark] sombre
    [light] clair
    [contrast] contraste
    [full] complète
    [reduced] réduite
    [easy] facile
    [hard] difficile
    [expert] expert
    [language] selon la langue
    [rows] lignes
    [columns] colonnes
    [on] oui
    [off] non
   *[other] { $option }
}
option_spoken = { $name } : { option_word }
