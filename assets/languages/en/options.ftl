### The options of each rule and setting, by the words that commands have for them.

option_label = { $option ->
    [original] Original
    [classic] Classic
    [russian] Russian
    [own] Own
    [streak] Streak
    [alternate] Alternate
    [salvo] Salvo
    [guns] Guns
    [arsenal] Arsenal
    [touch] Touch
    [apart] Apart
    [open] Open
    [islands] Islands
    [first] First
    [second] Second
    [toss] Toss
    [relaxed] Relaxed
    [normal] Normal
    [fast] Fast
    [instant] Instant
    [system] System
    [dark] Dark
    [light] Light
    [contrast] Contrast
    [full] Full
    [reduced] Reduced
    [on] On
    [off] Off
   *[other] { $option }
}
# Spoken. $name is the rule or the setting.
option_spoken = { $name }: { $option ->
    [original] original
    [classic] classic
    [russian] russian
    [own] own
    [streak] streak
    [alternate] alternate
    [salvo] salvo
    [guns] guns
    [arsenal] arsenal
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
    [on] on
    [off] off
   *[other] { $option }
}
