chapter-1 = Nossas Águas

mission-1-title = Batismo de Fogo
mission-1-briefing = Três grandes navios de treino estão escondidos na baía. Esconda os seus três e depois ache os deles. Acertou, atira de novo.
mission-1-tip-deploying = Arraste cada navio ao tabuleiro ou use Sortear. Depois, inicie a batalha.
mission-1-tip-searching = Escolha uma casa nas águas inimigas para atirar.
mission-1-tip-wounded = Acertou! O resto está ao lado: tente uma casa marcada.
mission-1-tip-in-line = Siga em frente até o navio afundar.

mission-2-title = Três Colunas de Fumaça
mission-2-briefing = Nosso avião batedor atingiu três corsários, uma vez cada. Onde há fogo, há navio. Descubra a direção de cada um e siga por ela.
mission-2-tip-wounded = De cada fogo sai um navio. Tente uma casa marcada.
mission-2-tip-in-line = Dois acertos dão a direção. Atire em uma das pontas.

mission-3-title = Caiu na Rede
mission-3-briefing = Três navios longos e muito mar. Um navio de quatro casas não passa entre tiros dados de quatro em quatro, então deixe vãos e poupe munição.
mission-3-tip-deploying = Espalhe seus navios, para que um não entregue o outro.
mission-3-tip-searching = Só as casas marcadas: nenhum navio cabe entre elas.
mission-3-tip-wounded = Achou um! Atire ao lado do acerto.
mission-3-tip-in-line = Siga em frente e depois volte à rede.

mission-4-title = O Estreito
mission-4-briefing = Contrabandistas estão cruzando o estreito. Há pouca água para se esconder, para eles e para você, e um navio longo cabe em poucos lugares. Procure neles.
mission-4-tip-searching = Atire onde o maior navio à tona ainda cabe.

mission-5-title = O Fim da Pólvora
mission-5-briefing = O paiol está quase vazio, então faça cada tiro render. Agora, todo tiro na água diz a quantos passos está o navio mais próximo e traça ali um anel. Há um navio nesse anel, e nenhum dentro dele.
mission-5-tip-searching = Cada erro traça um anel. Atire onde eles se cruzam.
mission-5-tip-wounded = Achou um! Tente o lado com mais espaço.

chapter-2 = Os Canais

mission-6-title = Silêncio a Bordo
mission-6-briefing = Há um submarino parado em algum ponto deste mar todo. O sonar varre nove casas de uma vez, e cada tiro comum na água carrega a próxima varredura. Ache-o antes que escape.
mission-6-tip-searching = Varra com o Sonar e atire dentro do contato.

mission-7-title = O Mensageiro
mission-7-briefing = Seu pequeno cruzador leva o tratado de paz. Os corsários também leem distâncias, e cada erro deles aponta para o seu navio mais próximo. Ponha o mensageiro em um canto e proteja-o com a escolta.
mission-7-tip-deploying = Ponha o cruzador em um canto, com a escolta entre ele e o mar aberto. Deixe um vão, para que um tiro por perto não o ache.
mission-7-tip-searching = Siga seus anéis enquanto a escolta atrai o fogo.

mission-8-title = O Atol
mission-8-briefing = Descobrimos a doutrina deles: a ordem permanente que toda a frota cumpre. Todos os navios estão atracados no recife. Vasculhe a costa e não gaste munição em mar aberto.
mission-8-tip-deploying = A doutrina só vale para o inimigo. Esconda-se onde quiser.
mission-8-tip-searching = Todo navio ocupa uma das casas marcadas.
mission-8-tip-wounded = O resto pode apontar para longe do recife.

mission-9-title = Troca de Comando
mission-9-briefing = Fiquei oito turnos no comando e atirei para todo lado. Agora a frota está pegando fogo. Foi mal! Mas anotei todas as distâncias. Onde meus anéis se cruzam, deve ter navio.
mission-9-tip-searching = Atire onde os anéis se cruzam ou no menor deles.
mission-9-tip-wounded = Um anel ao lado do acerto pode dar a direção.

mission-10-title = Ataque ao Porto
mission-10-briefing = A frota deles é maior, e só com canhões não dá tempo. Mande os aviões: um rasante solta cinco bombas em X. Os navios estão atracados em paralelo, então o primeiro que você achar mostra a direção de todos.
mission-10-tip-searching = Use o Rasante e solte as cinco bombas em água livre.
mission-10-tip-wounded = Estão todos na horizontal ou todos na vertical.

chapter-3 = Alto-Mar

mission-11-title = O Enxame
mission-11-briefing = Cada lado dá um tiro por navio à tona, então cada barco que você afunda enfraquece a próxima salva deles. Um tiro na água também diz se há barco logo ao lado: um disparo vasculha cinco casas.
mission-11-tip-searching = Atire em L, como o cavalo do xadrez, longe da borda.
mission-11-tip-wounded = Afunde os atingidos: cada um é um tiro a menos.

mission-12-title = Rota de Torpedos
mission-12-briefing = Um comboio está passando pelos recifes, e seu submarino está sozinho. O canhão do convés nunca vasculharia tudo a tempo. Um torpedo varre um canal inteiro, e você começa com nove.
mission-12-tip-searching = Mande um Torpedo por um canal longo e inexplorado.
mission-12-tip-wounded = Termine com o canhão e poupe os torpedos.

mission-13-title = Até o Sol Raiar
mission-13-briefing = Essa frota você não vence na força, então vença no cansaço. Conheço o Comodoro: ele atira onde há mais espaço para um navio e deixa as bordas para o fim. Mantenha um navio à tona até o sol raiar.
mission-13-tip-deploying = O Comodoro começa pelo mar aberto. Ponha seus navios nas bordas, bem separados, e os pequenos nos cantos.
mission-13-tip-wounded = Cada navio que você afunda é um tiro a menos.

mission-14-title = Corte a Cabeça
mission-14-briefing = A bandeira do Comodoro tremula no encouraçado. Afunde-o, e o resto se rende. A escolta fica perto dele, e cada acerto diz qual é o navio. Então não pare para afundar a escolta: ela só indica o caminho.
mission-14-tip-searching = Deixe vãos: a capitânia tem quatro casas.
mission-14-tip-wounded = É da escolta? Deixe e procure a até dois passos.
mission-14-tip-in-line = Só siga em frente se for o encouraçado.

mission-15-title = A Almirante
mission-15-briefing = Então é você. Meu bloqueio ocupa as duas diagonais deste mar, e não me importa que saiba. Eu atiro primeiro, e meus canhões já estão quentes. Anéis, doutrina, armas: você vai precisar dos três.
mission-15-tip-searching = Siga os anéis. Todo navio toca uma diagonal.
