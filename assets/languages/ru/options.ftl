option_word = { $option ->
    [original] исходный
    [classic] классика
    [russian] русский
    [own] свой
    [streak] до промаха
    [alternate] по очереди
    [salvo] залп
    [guns] пушки
    [arsenal] арсенал
    [shown] обычные
    [named] с типом
    [hidden] скрытые
    [blind] слепые
    [near] рядом
    [range] дистанция
    [shot] выстрел
    [marks] отметки
    [touch] вплотную
    [apart] врозь
    [open] море
    [islands] острова
    [first] ваш
    [second] чужой
    [toss] жребий
    [relaxed] медленно
    [normal] средне
    [fast] быстро
    [instant] сразу
    [system] авто
    [dark] тёмная
    [light] светлая
    [contrast] контраст
    [full] полная
    [reduced] минимум
    [easy] легко
    [hard] трудно
    [expert] эксперт
    [language] по языку
    [rows] ряды
    [columns] столбцы
    [on] вкл.
    [off] выкл.
   *[other] { $option }
}
option_spoken = { $name }: { option_word }
