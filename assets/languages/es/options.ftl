option_word = { $option ->
    [original] original
    [classic] clásica
    [russian] rusa
    [own] propia
    [streak] racha
    [alternate] alternos
    [salvo] salva
    [guns] cañones
    [arsenal] arsenal
    [shown] visibles
    [named] nombrados
    [hidden] ocultos
    [blind] a ciegas
    [near] cerca
    [range] distancia
    [shot] disparo
    [marks] marcas
    [touch] juntos
    [apart] separados
    [open] abierto
    [islands] islas
    [first] primero
    [second] después
    [toss] sorteo
    [relaxed] pausada
    [normal] normal
    [fast] rápida
    [instant] inmediata
    [system] sistema
    [dark] oscuro
    [light] claro
    [contrast] contraste
    [full] completa
    [reduced] reducida
    [easy] fácil
    [hard] difícil
    [expert] experto
    [language] según idioma
    [rows] filas
    [columns] columnas
    [on] sí
    [off] no
   *[other] { $option }
}
option_spoken = { $name }: { option_word }
