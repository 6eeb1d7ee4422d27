lesson_no_mistake = O treinador não achou falhas nas suas últimas partidas.
lesson_mistake = { $mistake ->
    [left-wounded] largou um navio atingido
    [beside-line] atirou fora do eixo do navio
    [nothing-fits] atirou onde nada cabe
    [wrong-side] tentou o pior lado do acerto
    [left-contact] largou um contato do sonar
    [chased-wreck] cercou um navio já afundado
    [left-ring] atirou fora dos anéis
    [missed-crossing] ignorou um cruzamento de anéis
    [wrong-part-of-ring] tentou um trecho ruim do anel
    [next-to-miss] procurou ao lado de um erro
    [cramped] procurou em lugar apertado
    [on-the-edge] foi à borda cedo demais
   *[unlikely] ignorou uma casa bem melhor
}
lesson_cure = { $mistake ->
    [left-wounded] Se acertar, atire ao lado até o navio afundar.
    [beside-line] Dois acertos seguidos mostram a direção do navio: atire em uma das pontas.
    [nothing-fits] Antes de atirar em um vão, veja se cabe ali algum navio ainda à tona.
    [wrong-side] Se acertar, tente primeiro o lado com mais espaço para um navio.
    [left-contact] Em um contato sempre há navio: procure ali primeiro.
    [chased-wreck] Conte o tamanho do navio afundado a partir do último acerto: esses acertos já estão explicados.
    [left-ring] Em um anel sempre há navio: procure nele primeiro.
    [missed-crossing] Um só navio pode explicar dois anéis: tente onde eles se cruzam.
    [wrong-part-of-ring] Um navio no anel se estende para longe do erro, então tente onde há mais espaço.
    [next-to-miss] Um erro reduz a chance das casas vizinhas. Deixe vãos entre os tiros.
    [cramped] Poucos navios cabem junto a destroços ou à costa. Comece pelo mar aberto.
    [on-the-edge] Menos navios passam por uma casa da borda. Comece pelo mar aberto.
   *[unlikely] Atire onde os navios ainda à tona têm mais posições possíveis.
}
lesson_title = { $times ->
    [1] { lesson_mistake }, uma vez
   *[other] { lesson_mistake }, { $times } vezes
}
lesson_cost = Em média, isso custou { $points }% de chance de acerto.
lesson_rate = { $unit ->
    [hits] Até agora, { $rate } desses tiros a cada 10 acertos. Mais partidas mostrarão a tendência.
   *[shots] Até agora, { $rate } a cada 10 tiros. Mais partidas mostrarão a tendência.
}
lesson_trend = { $trend ->
    [better] Melhorando
    [worse] Piorando
   *[same] Quase igual
}: { $unit ->
    [hits] { $now } desses tiros a cada 10 acertos
   *[shots] { $now } a cada 10 tiros
} { $games ->
    [one] na última partida
   *[other] nas últimas { $games } partidas
}, contra { $then } antes.
lesson_never_touch = Você nunca deixa seus navios se tocarem.
lesson_seldom_touch = Você raramente deixa seus navios se tocarem.
lesson_seldom_side_by_side = Seus navios raramente se tocam, a não ser na diagonal.
lesson_huddle = Você deixa seus navios bem juntos.
lesson_edges = Você gosta das bordas.
lesson_middle = Você evita as bordas.
lesson_lying = { $way ->
    [horizontal] Você costuma pôr os navios na horizontal.
   *[vertical] Você costuma pôr os navios na vertical.
}
lesson_region = { $ninth ->
    [0] Você prefere o canto superior esquerdo.
    [1] Você prefere o alto do tabuleiro.
    [2] Você prefere o canto superior direito.
    [3] Você prefere o lado esquerdo do tabuleiro.
    [4] Você prefere o centro do tabuleiro.
    [5] Você prefere o lado direito do tabuleiro.
    [6] Você prefere o canto inferior esquerdo.
    [7] Você prefere a parte de baixo do tabuleiro.
   *[8] Você prefere o canto inferior direito.
}
lesson_same_places = Você usa sempre os mesmos lugares.
lesson_no_habit = Nenhum hábito se destaca no seu jeito de pôr os navios.
lesson_noticed = A Almirante tinha notado: { $habits }
lesson_hid_on_purpose = A Almirante escondeu a frota onde você demora a procurar.
lesson_no_games = Conclua uma batalha, missão ou caçada, e seus hábitos aparecem aqui.
lesson_costliest = Seu pior hábito: você { lesson_mistake }.
lesson_how_to_drill = “drill” prepara cinco posições para treinar.
lesson_latest = Da última vez, você { lesson_mistake }.
lesson_search = Onde você procura, de 0 (primeiro) a 9 (por último), em { n_games }:
