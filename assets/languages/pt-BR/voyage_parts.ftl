voyage-reefs = Mar de Coral
voyage-fjords = Fiordes Frios
voyage-storm = Noite de Tormenta

voyage-resolute = Resoluto
voyage-kestrel = Falcão
voyage-bulwark = Baluarte

voyage-abreast-about = Os navios estão todos na horizontal ou todos na vertical.
voyage-abreast-advice = Um navio mostra a direção de todos.
voyage-edge-about = Todo navio tem uma casa na borda do tabuleiro.
voyage-edge-advice = Comece pela borda.
voyage-offshore-about = Nenhum navio tem casa na borda do tabuleiro.
voyage-offshore-advice = Não gaste tiro na borda.
voyage-dispersed-about = Os navios ficam a mais de { $figure } passos uns dos outros.
voyage-dispersed-advice = Procure longe dos destroços.
voyage-escort-about = Todo navio menor fica a até { $figure } passos do maior.
voyage-escort-advice = Ache um, e o resto está perto.
voyage-echelon-about = { LETTERS() ->
    [columns] Não há dois navios na mesma coluna.
   *[rows] Não há dois navios na mesma linha.
}
voyage-echelon-advice = { LETTERS() ->
    [columns] Afundou, descarte as colunas dele.
   *[rows] Afundou, descarte as linhas dele.
}
voyage-athwart-about = Todo navio menor fica perpendicular ao maior.
voyage-athwart-advice = Um navio mostra a direção dos outros.
voyage-anchored-about = Todo navio encosta na terra. Diagonal não conta.
voyage-anchored-advice = Siga a costa.
voyage-lanes-about = { LETTERS() ->
    [columns] Todo navio fica ao longo da coluna A, C, E etc. ou de uma linha ímpar.
   *[rows] Todo navio fica ao longo da linha A, C, E etc. ou de uma coluna ímpar.
}
voyage-lanes-advice = Procure onde as rotas se cruzam.
voyage-blockade-about = Todo navio tem uma casa em uma das duas diagonais do tabuleiro.
voyage-blockade-advice = Atire nas diagonais.

voyage-fog = Névoa
voyage-fog-about = Um erro só diz se há navio logo ao lado.
voyage-gunship = Canhoneira
voyage-gunship-about = Cada erro custa 1 de casco a mais até o maior navio afundar.
voyage-jammer = Estática
voyage-jammer-about = Os erros não dizem a distância até um navio afundar.
voyage-deeps = Águas fundas
voyage-deeps-about = Um erro só diz a distância nas duas fileiras externas de cada lado.
voyage-minefield = Minas
voyage-minefield-about = { LETTERS() ->
    [columns] Um erro na coluna B, D, F etc. custa 1 de casco a mais.
   *[rows] Um erro na linha B, D, F etc. custa 1 de casco a mais.
}
voyage-crossfire = Fogo cruzado
voyage-crossfire-about = Um erro logo após outro custa 1 de casco a mais.

voyage-spotter = Vigia
voyage-spotter-about = Cada acerto mostra a direção do navio.
voyage-radar = Radar
voyage-radar-about = O primeiro tiro da caçada conta as casas de navio na linha e na coluna dele.
voyage-compass = Bússola
voyage-compass-about = Duas vezes por caçada, um erro a { $figure } passos ou mais mostra que lados do anel têm navio.
voyage-salvage = Resgate
voyage-salvage-about = Uma vez por caçada, afundar um navio sem errar desde o primeiro acerto repara { $figure } de casco.
voyage-plating = Couraça
voyage-plating-about = Uma vez por caçada, errar logo após afundar um navio é grátis.
voyage-flotsam = Destroços
voyage-flotsam-about = Os { $times } primeiros navios afundados na caçada dão a distância a partir do último acerto.
voyage-buoys = Boias
voyage-buoys-about = Cada caçada começa com as distâncias de dois cantos opostos.
voyage-searchlight = Holofote
voyage-searchlight-about = Um erro a 1 passo de um navio mostra quais casas vizinhas estão ocupadas.
voyage-plotter = Compasso
voyage-plotter-about = Acertar onde dois anéis se cruzam repara { $figure } de casco.
voyage-standoff = Cano longo
voyage-standoff-about = Uma vez por caçada, um erro a { $figure } passos ou mais é grátis.
voyage-pilot = Prático
voyage-pilot-about = Uma vez por caçada, um erro na borda do tabuleiro é grátis.
voyage-leadline = Prumo
voyage-leadline-about = { LETTERS() ->
    [columns] Os { $times } primeiros erros da caçada contam as casas de navio na linha de cada um.
   *[rows] Os { $times } primeiros erros da caçada contam as casas de navio na coluna de cada um.
}
voyage-codebook = Cifras
voyage-codebook-about = { LETTERS() ->
    [columns] Quando resta um navio, as casas de navio de cada coluna são contadas.
   *[rows] Quando resta um navio, as casas de navio de cada linha são contadas.
}
voyage-ricochet = Ricochete
voyage-ricochet-about = { LETTERS() ->
    [columns] Um tiro na água quica até a ponta de baixo do anel, como tiro grátis.
   *[rows] Um tiro na água quica até a ponta direita do anel, como tiro grátis.
}
voyage-ambush = Tocaia
voyage-ambush-about = O primeiro acerto da caçada repara { $figure } de casco, se você errou no máximo uma vez.
voyage-magazine = Paiol
voyage-magazine-about = Se você começa uma caçada sem canhonaço, ganha um.
voyage-divers = Mergulho
voyage-divers-about = Os { $times } primeiros navios afundados na caçada revelam tudo a até { $figure } passos do último acerto.
voyage-trophy = Troféu
voyage-trophy-about = Afundar o maior navio antes dos outros repara { $figure } de casco.

voyage-harbours = Portos seguros
voyage-harbours-about = Vencer um oficial repara { $figure } de casco.
voyage-wary = Oficiais atentos
voyage-wary-about = Toda escala de oficial tem uma ameaça.
voyage-escorts = Escoltas
voyage-escorts-about = Toda frota tem mais um navio de { $figure } casas.
voyage-blockaded = Portos fechados
voyage-blockaded-about = Vencer um oficial não repara nada.
voyage-last-stand = Último reduto
voyage-last-stand-about = Cada erro custa 1 de casco a mais quando restam só { $figure } navios.
