### The options of each rule and setting, by the words that commands have for them.

# On its button an option begins with a capital.
option_word = { $option ->
    [original] original
    [classic] classic
    [russian] russian
    [own] own
    [streak] streak
    [alternate] alternate
    [salvo] salvo
    [guns] guns
    [arsenal] arsenal
    [shown] shown
    [named] named
    [hidden] hidden
    [blind] blind
    [near] near
    [range] range
    [shot] shot
    [marks] marks
    [touch] touch
    [apart] apart
    [open] open
    [islands] islands
    [first] first
    [second] second
    [toss] toss
    [relaxed] relaxed
    [normal] normal
    [fast] fast
    [instant] instant
    [system] system
    [dark] dark
    [light] light
    [contrast] contrast
    [full] full
    [reduced] reduced
    [easy] easy
    [hard] hard
    [expert] expert
    [language] by language
    [rows] rows
    [columns] columns
    [on] on
    [off] off
   *[other] { $option }
}
# Spoken. $name is the rule or the setting.
option_spoken = { $name }: { option_word }
