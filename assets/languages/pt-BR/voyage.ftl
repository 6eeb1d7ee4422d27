voyage_title = Viagem
voyage_danger = perigo { $danger }
voyage_hull = Casco { $hull }
voyage_stop_of = escala { $stop } de { $stops }
voyage_explained = { $name }: { $sentence }
voyage_stop_kind = { $kind ->
    [dock] Doca
    [workshop] Oficina
   *[depot] Depósito
}
voyage_waters = { $islands ->
    [yes] { $size } com ilhas, navios de { $lengths }
   *[no] { $size }, navios de { $lengths }
}
voyage_doctrine = Doutrina: { $sentence }
voyage_hazard = Ameaça, { $hazard }
voyage_bounty = Bônus, { $stores }
voyage_reward = Recompensa, { $reward }
voyage_store = { $store ->
    [barrage] Bombardeio
    [strike] Rasante
    [torpedo] Torpedo
    [broadside] Canhonaço
    [sonar] Sonar
   *[count] Contagem
}
voyage_supply = { voyage_store } × { $count }
voyage_count_about = Conta as casas de navio de uma linha ou coluna.
voyage_repair = Reparo +{ $hull }
voyage_repair_about = Recupera na hora até { $hull } de casco.

voyage_begun = O { $flagship } zarpa no nível de perigo { $danger }.
voyage_repeat = Você já navegou por estes mares, então esta viagem não vale recorde.
voyage_resumed = De novo a bordo do { $flagship }, no perigo { $danger }, { $stop }.
voyage_flagship_state = O casco do { $flagship } está em { $hull } de { $most }.
voyage_choose_stop = { $sea }, { $stop }. Escolha com “sail N”:
voyage_choose_reward = Escolha uma recompensa com “take N”:
voyage_prompt_stop = Escolha a próxima escala.
voyage_prompt_reward = Escolha uma recompensa.
voyage_leg = Escala { $stop }, { $sea }:
voyage_leads_to = Segue para { $stops }.
voyage_arrival = { $stop }: { $waters }.
voyage_taken = Você fica com { $reward }.
voyage_afloat = À tona: { $ships }.
voyage_hunt_won = { $lost ->
    [0] Frota afundada, sem perder casco.
   *[other] Frota afundada, ao custo de { $lost } de casco.
}
voyage_attack_result = { voyage_store }: { $result }.
voyage_bounty_won = Seu bônus: { $stores }.
voyage_harbour_won = O porto repara até { $hull } de casco.

voyage_news_free = Esse erro saiu de graça.
voyage_news_dearer = Esse erro custou 1 de casco a mais.
voyage_news_repaired = Reparo de até { $hull } de casco.
voyage_news_bearing = O anel de { $cell } tem navio { $ways }.
voyage_quarter = { $way ->
    [n] ao norte
    [e] a leste
    [s] ao sul
   *[w] a oeste
}
voyage_news_range = { $range ->
    [0] Há navio em { $cell }.
   *[other] A distância a partir de { $cell } é { $range }.
}
voyage_news_way = { $way ->
    [horizontal] O navio em { $cell } está na horizontal.
   *[vertical] O navio em { $cell } está na vertical.
}
voyage_news_skipped = { $hit ->
    [yes] O tiro quica até { $cell } e acerta.
   *[no] O tiro quica até { $cell } e cai na água.
}
voyage_news_granted = Você ganhou um item: { voyage_store }.
voyage_line_name = { $row ->
    [yes] linha { $line }
   *[no] coluna { $line }
}
voyage_total = { $cells ->
    [0] Não resta casa de navio na { voyage_line_name }.
    [one] Resta { $cells } casa de navio na { voyage_line_name }.
   *[other] Restam { $cells } casas de navio na { voyage_line_name }.
}
voyage_sighted = { $count ->
    [0] Nenhum navio por perto.
   *[other] Há navio em { $cells }.
}

voyage_won = Você venceu o último confronto e concluiu a viagem com { $hull } de casco.
voyage_lost = Seu casco acabou, e a viagem termina na escala { $stop }.
voyage_given_up = Você volta para casa, e a viagem termina na escala { $stop }.
voyage_visit_hull = { $repaired ->
    [0] perdeu { $lost } de casco
   *[other] perdeu { $lost } de casco, reparou { $repaired }
}
voyage_account = Você zarpou com { $start } de casco. Os erros custaram { $lost }, e os reparos devolveram { $repaired }.
voyage_danger_opened = Perigo { $danger } liberado
voyage_best = Novo recorde
voyage_best_line = Recorde: { $best }
voyage_result = { $won ->
    [yes] vitória com { $hull } de casco
   *[no] derrota na escala { $stop }
}
voyage_mark_assisted = com ajuda
voyage_mark_repeat = mares já navegados
voyage_record = { $voyages ->
    [0] 9 caçadas, um casco
    [one] Venceu { $wins } de { $voyages } viagem
   *[other] Venceu { $wins } de { $voyages } viagens
}
voyage_share = Batalha Naval, viagem: { $result }

voyage_assisted = Esta viagem teve ajuda e não vale mais recorde.
voyage_advice_sail = A escala { $number }, { $stop }, é a que mais vale, contando o que pode vir depois.
voyage_advice_take = O que deve poupar mais casco: { $reward }.
voyage_advice_shot = { $price ->
    [0] Atire em { $cell }: errar ali é grátis, e a chance é de { $chance }.
   *[other] Atire em { $cell }: a chance é de { $chance }, e nenhuma casa arrisca menos casco.
}
voyage_advice_store = Agora qualquer tiro é chute. Use { $aim }: a média de casas de navio ao alcance é { $cells }.
voyage_aim_count = contagem da { voyage_line_name }
voyage_tip = { $tip ->
    [harbour] Vença nove caçadas antes que o casco acabe. Ninguém atira em você: só seus erros custam casco.
    [first_shot] Leia a doutrina, que nunca mente, e atire onde ela deixa mais espaço. Acertar é grátis.
    [ring] O número conta os passos até a casa de navio intacta mais próxima. Ela está nesse anel.
    [crossing] Dois anéis se cruzam, e um navio ali explicaria os dois. Tente um cruzamento.
    [wound] Um navio atingido segue na horizontal ou na vertical: tente o lado com mais espaço.
    [search] Não resta anel. Atire onde a doutrina deixa mais espaço: ali, um erro revela mais.
    [reward] Uma melhoria vale em todas as próximas caçadas. Um reparo ajuda uma vez só, mas na hora.
    [route] Uma ameaça encarece a caçada, mas paga um bônus em itens. Planeje: nem toda escala leva a todas as outras.
   *[stores] Errar com um item não custa nada, então gaste um quando o tiro seria chute.
}
voyage_review_title = Análise da escala { $stop }
voyage_review_store = Um item não arrisca casco: { $aim }.
voyage_review_free = Errar em { $cell } era grátis, e a chance era de { $chance }.
voyage_review_best = Com chance de { $chance }, { $cell } era uma das casas mais seguras.
voyage_review_wasted = Não podia haver navio em { $cell }. A chance em { $best_cell } era de { $best }.
voyage_review_cheaper = A chance em { $cell } era de { $chance }. Em { $best_cell } era de { $best }, e errar custava menos.
voyage_review_compared = A chance em { $cell } era de { $chance }, e em { $best_cell } era de { $best }.
voyage_review_cost = Esta caçada custou { $lost } de casco.
voyage_review_flawless = Todos os tiros foram dos mais seguros.
voyage_review_waste = Seus tiros arriscaram { $hull } de casco a mais que os mais seguros.

voyage_rule_goal = Uma viagem tem nove caçadas em três mares. Ninguém atira em você, mas cada tiro na água custa 1 de casco, e sem casco a viagem acaba. Acertar é grátis.
voyage_rule_range = Um tiro na água diz a distância: os passos, por linhas e colunas, até a casa de navio intacta mais próxima. Há um navio no anel a essa distância, e nenhum dentro dele.
voyage_rule_stops = Cada escala mostra o mapa, a frota, as recompensas e a doutrina, que a frota sempre cumpre. Uma ameaça dificulta a escala e paga um bônus em itens.
voyage_rule_rewards = Ao vencer, escolha uma recompensa: um reparo, uma melhoria permanente ou itens. Cada item é usado uma vez, e os erros dele não custam nem revelam nada.
voyage_rule_commands = Digite “sail N” ou “take N” para escolher, uma casa para atirar e “use STORE …” para gastar um item. “chart” mostra o que vem pela frente, e “board”, a sua situação.

voyage_none_on_view = isso só vale em uma viagem: “voyage” inicia ou retoma uma
voyage_on_view = isso só vale em uma batalha, e há uma viagem em jogo: “new” inicia uma batalha e guarda a viagem
voyage_sail_first = falta escolher a próxima escala: “sail 1” escolhe a primeira
voyage_hunt_first = há uma caçada em curso: afunde a frota primeiro
voyage_take_first = falta escolher uma recompensa: “take 1” escolhe a primeira
voyage_is_over = esta viagem acabou: “voyage” inicia outra
voyage_no_such_stop = { $stops ->
    [1] o único caminho é “sail 1”
   *[other] essa escala não existe: escolha de 1 a { $stops }
}
voyage_no_such_reward = essa recompensa não existe: escolha de 1 a { $rewards }
voyage_no_store = { $store ->
    [count] você não tem contagem: os itens vêm de recompensas e bônus
   *[other] você não tem { weapon }: os itens vêm de recompensas e bônus
}
voyage_not_a_store = { $input } não é um item: escolha { $stores }
voyage_nothing_to_count = não há mais o que contar na { voyage_line_name }: escolha uma fileira com água inexplorada
voyage_uncharted = não dá para traçar uma viagem com esse código: tente outro
voyage_elsewhere = essa viagem está aberta em outra cópia do programa: jogue lá ou feche a outra cópia
voyage_no_such_danger = não existe perigo { $danger }: escolha de 1 a { $most }
voyage_danger_locked = o perigo { $danger } é liberado quando você vence no perigo { $below }: o maior liberado é o { $open }
voyage_flagship_locked = o { $flagship } exige { $needs } estrelas da campanha, e você tem { $stars }
voyage_nothing_to_review = { $hunts ->
    [0] nenhuma caçada desta viagem acabou ainda
   *[other] essa caçada não acabou: a última que dá para analisar é a da escala { $hunts }
}
voyage_mistyped_code = { $input } não é um código de viagem: há um caractere errado, então compare com o que você recebeu
voyage_not_a_code = { $input } não é um código de viagem, que tem { $length } letras e algarismos, nem uma capitânia: as opções são { $flagships }
