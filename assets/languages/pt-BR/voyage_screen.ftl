sailing_hull = Casco { $hull } de { $most }
sailing_flagship = Sua capitânia
sailing_surrender = A viagem acaba aqui e conta como perdida.

sailing_sea = { $cleared ->
    [yes] Mar { $number } · vencido
   *[no] Mar { $number }
}
sailing_sea_before = Mar anterior
sailing_sea_after = Próximo mar
sailing_harbour_label = Porto
sailing_here = Você está aqui
sailing_harbour = Porto: sua capitânia, perigo e código
sailing_place = Escala { $number }, { $name }
sailing_legend = { $kind ->
    [dock] Reparo grande
    [workshop] Mais melhorias
   *[depot] Mais itens
}
sailing_legend_hazard = Ameaça

sailing_tab = { $number } { $name }
sailing_sail = Navegar
sailing_next_stop = Escolher escala
sailing_doctrine = Doutrina
sailing_bounty = Bônus: { $stores }
sailing_rewards = Vença e leve uma
sailing_last_stop = Vença aqui para concluir a viagem.

sailing_code = Código
sailing_copy_code = Copiar
sailing_code_about = Quem tiver este código navega os mesmos mares.
sailing_friends_code = Código recebido
sailing_use_code = Usar

sailing_hunt_won = Caçada ganha
sailing_choose_reward = Escolha a recompensa
sailing_take = Levar { $number }: { $reward }
sailing_kind_repair = Agora
sailing_kind_refit = Melhoria
sailing_kind_stores = Itens
sailing_repair = { $gain ->
    [0] Seu casco já está inteiro.
   *[other] Seu casco vai de { $from } para { $to }, na hora.
}

sailing_price = { $even ->
    [yes] O próximo erro custa { $most }
   *[no] O próximo erro custa { $least } a { $most }
}
sailing_officers_doctrine = Doutrina { rank.of }
sailing_hazard_ended = { $hazard }: fim da ameaça.
sailing_enemy_fleet = Frota inimiga
sailing_kit = Itens e melhorias
sailing_times_left = { $left ->
    [0] Já se esgotou nesta caçada.
    [one] Funciona mais uma vez nesta caçada.
   *[other] Funciona mais { $left } vezes nesta caçada.
}
sailing_free = { $short ->
    [yes] 0
   *[no] grátis
}
sailing_gained = { $short ->
    [yes] +{ $hull }
   *[no] +{ $hull } casco
}
sailing_paid = { $short ->
    [yes] −{ $hull }
   *[no] −{ $hull } casco
}
sailing_legend_range = Passos até a casa de navio intacta mais próxima
sailing_legend_water = Mais perto: só água
sailing_legend_crossing = Dois anéis se cruzam

sailing_grading = Avaliando os tiros…
sailing_move = Jogada { $number } de { $moves }
sailing_move_before = Jogada anterior
sailing_move_after = Próxima jogada
sailing_ended = { $won ->
    [yes] Vitória final
   *[no] Fim da viagem
}
sailing_account = Para onde foi o casco. Aperte uma escala para analisar
sailing_next_danger = Perigo { $danger }
