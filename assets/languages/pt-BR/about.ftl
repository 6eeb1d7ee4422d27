about_opponent = { $option ->
    [cadet] Atira ao acaso, mesmo depois de acertar. Para crianças.
    [lieutenant] Atira ao acaso e, se acerta, segue ao longo do navio.
    [captain] Procura casa sim, casa não, e cerca cada acerto.
    [commodore] Atira onde é mais provável haver navio seu.
   *[admiral] Planeja a busca e pode aprender seus esconderijos.
}
about_fleet = { $option ->
    [original] Um porta-aviões e, quanto maior o mar, mais destróieres e cruzadores.
    [classic] Os cinco navios do jogo de tabuleiro: 5, 4, 3, 3 e 2 casas.
   *[russian] Dez navios, de um encouraçado a quatro barcos-patrulha.
}
about_turns = { $option ->
    [streak] Acertou, atira de novo.
    [alternate] Um tiro de cada lado, acerte ou erre.
   *[salvo] Um tiro por navio seu à tona, todos de uma vez.
}
about_fixed_salvo = { n_shots } por turno, todos de uma vez.
about_hits = { $option ->
    [shown] Ao afundar, o navio aparece onde estava.
    [named] Cada acerto diz qual é o navio.
   *[hidden] Ao afundar, o navio é anunciado, mas não aparece.
}
about_misses = { $option ->
    [blind] Um tiro na água não diz mais nada.
    [near] Um erro diz se há casa de navio intacta logo ao lado.
   *[range] Um erro diz a quantos passos está a casa de navio intacta mais próxima.
}
about_aid = { $option ->
    [shot] Um tiro a mais por turno.
    [range] Os erros dizem a quantos passos está a casa de navio intacta mais próxima.
   *[marks] As casas que valem um tiro ficam marcadas.
}
about_spacing = { $option ->
    [touch] Os navios podem ficar lado a lado.
   *[apart] Os navios nunca se tocam, nem na diagonal.
}
about_map = { $option ->
    [open] Só água.
   *[islands] Ilhas novas a cada partida. Navios e tiros, só na água.
}
about_opener = { $option ->
    [first] Você atira primeiro.
    [second] O outro lado atira primeiro.
   *[toss] O cara ou coroa decide quem começa.
}
about_armament = { $option ->
    [guns] Só tiros comuns.
   *[arsenal] Erros e danos carregam armas especiais. Não vale com Salva ou Ocultos.
}
about_preset = { $option ->
    [original] Acertou, atira de novo
    [classic] Um tiro de cada lado
    [board_game] O acerto diz qual é o navio
    [ranging] Os erros dizem a distância
    [schiffe_versenken] A batalha naval alemã
    [large_sea] 10 × 14, com armas
    [arsenal] Aviões, torpedos, sonar
    [salvo] Um tiro por navio à tona
   *[sea_battle] Dez navios que não se tocam
}
about_weapon = { $option ->
    [barrage] Atira em uma área de 3 × 3.
    [strike] Atira em uma casa e nas quatro vizinhas diagonais.
    [torpedo] Entra pela borda e atinge o primeiro navio no caminho.
    [broadside] Atira em três casas seguidas.
   *[sonar] Diz se há navio em uma área de 3 × 3.
}
about_speed = { $option ->
    [relaxed] Dá tempo de ver cada disparo.
    [normal] Os tiros saem um a um.
    [fast] Um tiro logo atrás do outro.
   *[instant] O resultado aparece na hora.
}
about_theme = { $option ->
    [system] Escuro ou claro, como o seu sistema.
    [dark] Uma noite no mar.
    [light] Um dia no mar.
   *[contrast] Alto contraste: branco e amarelo sobre preto.
}
about_motion = { $option ->
    [full] Mar em movimento, disparos, espuma e fumaça.
   *[reduced] Mar parado e silencioso. Nada voa nem treme.
}
about_letters = { $option ->
    [language] Como é costume onde se fala o seu idioma.
    [rows] A letra indica a linha, e o número, a coluna.
   *[columns] A letra indica a coluna, e o número, a linha.
}
about_setting = { $setting ->
    [language] O idioma da janela
    [letters] Onde ficam as letras do tabuleiro
    [sound] Se os sons tocam
    [volume] Volume, em porcentagem
    [sea] Volume do mar, em porcentagem
    [speed] O ritmo dos tiros
    [theme] As cores da janela
    [motion] Quanto movimento há na tela
    [zoom] O tamanho de textos e controles, em porcentagem
    [learning] A Almirante aprende com suas partidas concluídas
    [log] Se a janela mostra o registro. Com auto, ele abre quando você digita
    [remarks] O computador faz comentários na batalha
    [nearby] As partidas são listadas na rede local
   *[shading] Sombrear as casas onde nenhum navio à tona cabe
}
