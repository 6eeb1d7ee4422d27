option_word = { $option ->
    [original] oryginalna
    [classic] klasyczna
    [russian] rosyjska
    [own] własna
    [streak] do pudła
    [alternate] na zmianę
    [salvo] salwa
    [guns] działa
    [arsenal] arsenał
    [shown] jawne
    [named] z nazwą
    [hidden] ukryte
    [blind] ślepe
    [near] obok
    [range] dystans
    [shot] strzał
    [marks] znaczniki
    [touch] na styk
    [apart] osobno
    [open] otwarta
    [islands] wyspy
    [first] ja
    [second] rywal
    [toss] losowo
    [relaxed] mała
    [normal] średnia
    [fast] duża
    [instant] od razu
    [system] system
    [dark] ciemny
    [light] jasny
    [contrast] kontrast
    [full] pełne
    [reduced] oszczędne
    [easy] łatwa
    [hard] trudna
    [expert] ekspert
    [language] wg języka
    [rows] wiersze
    [columns] kolumny
    [on] wł.
    [off] wył.
   *[other] { $option }
}
option_spoken = { $name }: { option_word }
