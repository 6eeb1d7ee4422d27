option_word = { $option ->
    [original] original
    [classic] clássica
    [russian] russa
    [own] própria
    [streak] em série
    [alternate] alternados
    [salvo] salva
    [guns] canhões
    [arsenal] arsenal
    [shown] visíveis
    [named] com nome
    [hidden] ocultos
    [blind] cegos
    [near] perto
    [range] distância
    [shot] tiro
    [marks] marcas
    [touch] juntos
    [apart] separados
    [open] aberto
    [islands] ilhas
    [first] primeiro
    [second] depois
    [toss] sorteio
    [relaxed] calmo
    [normal] normal
    [fast] rápido
    [instant] imediato
    [system] sistema
    [dark] escuro
    [light] claro
    [contrast] contraste
    [full] total
    [reduced] reduzida
    [easy] fácil
    [hard] difícil
    [expert] mestre
    [language] pelo idioma
    [rows] linhas
    [columns] colunas
    [on] sim
    [off] não
   *[other] { $option }
}
option_spoken = { $name }: { option_word }
