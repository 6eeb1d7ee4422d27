remark_greeting = { $rank ->
    [cadet] { $pick ->
        [0] Pega leve. É meu primeiro quepe.
        [1] É este o botão que atira?
        [2] Já li quase metade do manual.
        [3] Qual ponta do navio é a frente?
        [4] Mamãe mandou lanchinho. Vamos?
       *[5] Treinei a noite toda, na banheira.
    }
    [lieutenant] { $pick ->
        [0] Vamos fazer tudo nos conformes.
        [1] Botas engraxadas, canhões carregados.
        [2] Quando pego o rastro, não largo mais.
        [3] Página um: localizar o inimigo.
        [4] Dois minutos de atraso. Comece.
       *[5] Meu lápis está afiado. Eu também.
    }
    [captain] { $pick ->
        [0] Bom ver você por estas águas.
        [1] Trinta anos de mar, e nada de pressa.
        [2] Firme no leme. Boa caçada.
        [3] O café está passando. Temos tempo.
        [4] Bons ventos e briga limpa.
       *[5] Sinto cheiro de chuva. E de pólvora.
    }
    [commodore] { $pick ->
        [0] Detesto surpresas. Tente uma.
        [1] Já contei todos os seus esconderijos.
        [2] Sorte é para quem não sabe somar.
        [3] Minhas tabelas estão prontas. E as suas?
        [4] Cada casa tem seu número.
       *[5] Vamos aos cálculos?
    }
   *[admiral] { $pick ->
        [0] Não me faça esperar.
        [1] Mostre o que aprendeu.
        [2] O mar não esquece nada. Nem eu.
        [3] Para isto, um olho basta.
        [4] Pode começar.
       *[5] Já afundei melhores. E piores.
    }
}
remark_setback = { $rank ->
    [cadet] { $pick ->
        [0] Esse foi café com leite, né?
        [1] Ih. Esse era emprestado.
        [2] É normal eles descerem assim?
        [3] Meu lanche estava naquele navio!
        [4] Ninguém conta para a Tenente.
       *[5] Eu tinha acabado de pintar!
    }
    [lieutenant] { $pick ->
        [0] Vou precisar de outra folha.
        [1] Isso vai pegar mal no relatório.
        [2] Tiro de sorte. Assim constará em ata.
        [3] Há um formulário para isso. Em três vias.
        [4] Isso não estava no exercício.
       *[5] Anotado, a contragosto.
    }
    [captain] { $pick ->
        [0] O mar dá, o mar leva.
        [1] Era um bom navio. Toca o barco.
        [2] Já peguei tempo pior.
        [3] Tirem o quepe, marujos. E ao trabalho.
        [4] Serviço bem feito, reconheço.
       *[5] Esse sempre fez um pouco de água.
    }
    [commodore] { $pick ->
        [0] Um resultado deveras irregular.
        [1] Improvável, mas não impossível.
        [2] Eu previ isso. Por alto.
        [3] Meu monóculo! E meu navio.
        [4] Está dentro da margem de erro.
       *[5] Vai um. Para o fundo.
    }
   *[admiral] { $pick ->
        [0] Então você sabe atirar.
        [1] Ótimo. Agora é uma batalha.
        [2] Então os relatos eram verdade.
        [3] Agora ficou interessante.
        [4] Vou me lembrar disso.
       *[5] Belo golpe. Não haverá muitos.
    }
}
remark_boast = { $rank ->
    [cadet] { $pick ->
        [0] Então é para isso que serve o canhão!
        [1] Fui eu? Fui eu!
        [2] Desculpa! Quer dizer: oba!
        [3] Alguém viu? Alguém?
        [4] Essa vai para o meu diário.
       *[5] Isso vale medalha?
    }
    [lieutenant] { $pick ->
        [0] Arquivado na letra A, de afundado.
        [1] Afundou dentro do regulamento.
        [2] Mais um para o relatório.
        [3] Exatamente como na figura doze.
        [4] Riscado da lista.
       *[5] Treinar compensa. Eu vivo dizendo.
    }
    [captain] { $pick ->
        [0] Isso pede um pão de queijo.
        [1] Caiu na rede, é peixe.
        [2] Devagar se vai ao longe.
        [3] Lá vai ele. Cuidado com a marola.
        [4] Quem espera sempre alcança.
       *[5] Nada pessoal, camarada.
    }
    [commodore] { $pick ->
        [0] Correto até a última casa decimal.
        [1] Tal como diziam os números.
        [2] Subtraia um.
        [3] Como queríamos demonstrar.
        [4] A probabilidade não mente.
       *[5] Uma continha redonda.
    }
   *[admiral] { $pick ->
        [0] No mar sempre cabe mais um.
        [1] Cada tiro tem seu propósito.
        [2] Esse foi o primeiro.
        [3] Conte o que lhe resta.
        [4] Outros virão.
       *[5] Achou que eu não olharia ali?
    }
}
remark_adrift = { $rank ->
    [cadet] { $pick ->
        [0] Dá um tchauzinho, só para eu ver?
        [1] Em acertar o mar eu sou craque.
        [2] Tem certeza de que trouxe navio?
        [3] Os peixes devem estar bravos comigo.
        [4] Será que o mapa está ao contrário?
       *[5] Tchibum de novo! Adoro o tchibum.
    }
    [lieutenant] { $pick ->
        [0] Talvez eu requisite mais munição.
        [1] O procedimento está certo. Já reconferi.
        [2] Estou descartando hipóteses. A fundo.
        [3] O manual pede calma. Eu estou calma.
        [4] Mais uma coluna de zeros.
       *[5] Alguém mudou o mar de lugar.
    }
    [captain] { $pick ->
        [0] Calmaria boa, esta.
        [1] Hoje o mar não está para peixe.
        [2] Rede vazia pelo menos não rasga.
        [3] Sem pressa. A maré vira.
        [4] Ao menos o dia está lindo para errar.
       *[5] Já procurei um mês inteiro. Mês gostoso.
    }
    [commodore] { $pick ->
        [0] Vou tirar a prova dos nove.
        [1] Esta série é muito improvável.
        [2] Cada erro refina meus cálculos.
        [3] A média há de se impor.
        [4] Quem mexeu na minha régua de cálculo?
       *[5] Em teoria, eu já acertei você.
    }
   *[admiral] { $pick ->
        [0] Seu espaço está acabando.
        [1] Você se esconde bem. Não vai durar.
        [2] A cada tiro, o mar encolhe.
        [3] Não estou perdida. Estou a caminho.
        [4] Aproveite o sossego.
       *[5] Já aguentei tormentas mais longas.
    }
}
remark_last_ship = { $rank ->
    [cadet] { $pick ->
        [0] Por favor, não acha este.
        [1] Só um? Agora há pouco eu tinha um monte!
        [2] Todo mundo: estátua!
        [3] Ainda dá tempo de aprender a nadar?
        [4] Vou ser corajoso. Daqui a pouco.
       *[5] Está ficando apertado aqui a bordo.
    }
    [lieutenant] { $pick ->
        [0] Meu relatório está se complicando.
        [1] Um navio ainda é frota. Artigo nono.
        [2] O capítulo sobre isso é bem curto.
        [3] Pedido de pânico: indeferido.
        [4] A chamada vai ser rápida.
       *[5] Manteremos a linha. É uma linha curta.
    }
    [captain] { $pick ->
        [0] Fechem as escotilhas. Lá vem temporal.
        [1] Um bom navio sempre me bastou.
        [2] Só acaba quando termina.
        [3] Já voltei para casa com menos.
        [4] Todos ao convés, e salvem o bule.
       *[5] Agora veremos se o casco é bom.
    }
    [commodore] { $pick ->
        [0] Existe solução. Tenho quase certeza.
        [1] Um ainda é maior que zero.
        [2] Minhas chances são poucas, mas exatas.
        [3] Noves fora, um.
        [4] Ao menos simplifica as contas.
       *[5] Não aprecio esta tendência.
    }
   *[admiral] { $pick ->
        [0] Eu não baixo minha bandeira.
        [1] Um navio. Já venci com um só.
        [2] Agora termine, se puder.
        [3] É aqui que as batalhas se decidem.
        [4] Não cante vitória ainda.
       *[5] O último é sempre o mais difícil.
    }
}
remark_winning = { $rank ->
    [cadet] { $pick ->
        [0] Lanche para todo mundo!
        [1] Ganhei? Espera só a mamãe saber!
        [2] E olha que eu estava de olho fechado.
        [3] Acabou? Quem ganhou? Eu?
        [4] Você me deixou ganhar, né? Obrigado!
       *[5] Preciso ler a outra metade do manual.
    }
    [lieutenant] { $pick ->
        [0] Exercício exemplar. Debandar.
        [1] Espero que o Capitão tenha visto.
        [2] Persistir compensa. Capítulo quatro.
        [3] Vitória assinada, com firma reconhecida.
        [4] Posso emprestar meu manual.
       *[5] Concluído, e antes do prazo.
    }
    [captain] { $pick ->
        [0] Todo lobo do mar já afundou um dia.
        [1] Não é vergonha. Venha tomar um café.
        [2] Paciência ganha mais briga que pólvora.
        [3] Vá se secar, e jogamos outra.
        [4] Eu perdi as doze primeiras, sabia?
       *[5] Hoje o vento soprou a meu favor.
    }
    [commodore] { $pick ->
        [0] A previsão estava correta.
        [1] A conta fechou, como esperado.
        [2] Pode conferir minha aritmética.
        [3] Esta eu vou publicar.
        [4] Números, colega. Apenas números.
       *[5] Resto zero. Que elegância.
    }
   *[admiral] { $pick ->
        [0] O mar é meu por mais um tempo.
        [1] Estude esta partida. Depois volte.
        [2] Na próxima, você dará mais trabalho.
        [3] É só isso. Pode ir.
        [4] Agora você sabe como se faz.
       *[5] Resgate sua frota e tente de novo.
    }
}
remark_losing = { $rank ->
    [cadet] { $pick ->
        [0] Me dá um autógrafo?
        [1] Que legal! Vamos de novo?
        [2] Mandou bem! Na próxima eu anoto.
        [3] Me ensina como você fez isso?
        [4] Pelo menos o quepe não molhou.
       *[5] Vice-campeão! Meu melhor resultado.
    }
    [lieutenant] { $pick ->
        [0] Meu lápis quebrou.
        [1] O manual não falava de você.
        [2] Lá vou eu esfregar o convés de novo.
        [3] Vou redigir um capítulo novo.
        [4] Parabéns. Dói registrar isso.
       *[5] Solicito um segundo exercício.
    }
    [captain] { $pick ->
        [0] Tem fera nova nestas águas.
        [1] Briga limpa. Você leva jeito.
        [2] Fique com minha espada. Cuidado, corta.
        [3] Navegou bem. O café é por minha conta.
        [4] Vou contar esse causo por anos.
       *[5] Está na hora de eu ir pescar.
    }
    [commodore] { $pick ->
        [0] Elegante. Irritantemente elegante.
        [1] Preciso rever meus cálculos.
        [2] Um erro de arredondamento. Esplêndido.
        [3] Você era o x da questão.
        [4] Dou a mão à palmatória.
       *[5] Minhas tabelas pedem nova edição.
    }
   *[admiral] { $pick ->
        [0] De novo. E estarei pronta.
        [1] A frota está em boas mãos.
        [2] Poucos conseguiram. Minha continência.
        [3] Essa eu vi bem, mesmo com um olho só.
        [4] Fique com a bandeira. Você mereceu.
       *[5] Enfim, uma noite que valeu a pena.
    }
}
remark_in_log = { rank.title }: “{ $words }”
