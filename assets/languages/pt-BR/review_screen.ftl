replay_title = Análise
replay_export = Exportar
replay_about_mode = { $game }: { $ending }.
replay_about_people = { $game }: { $ending }. { $first } contra { $second }. { $rules }.
replay_about_rival = { $game }: { $ending }, vs. { $name }. { $rules }.
replay_tab_summary = Resumo
replay_tab_moves = Jogadas

replay_play = Reproduzir
replay_pause = Pausar
replay_previous_shot = Tiro anterior
replay_next_shot = Próximo tiro
replay_previous_mistake = Falha anterior
replay_next_mistake = Próxima falha
replay_slider = Tiro

replay_move = { $outcome ->
    [hit] { $aim } acertou
    [sunk] { $aim } afundou
   *[none] { $aim }
}
replay_move_tip = Turno { $number }: { replay_move }, { $verdict }
replay_move_ungraded = Turno { $number }: { replay_move }, ainda sem nota

replay_exact_odds = chances exatas
replay_estimated_odds = chances estimadas
replay_end = Fim: { $ending }
replay_end_about = As duas frotas estão à vista. Volte com a barra ou as setas para ver a nota de cada tiro.
replay_being_graded = { $who ->
    [you] Avaliando seu tiro…
    [enemy] Avaliando o tiro inimigo…
   *[named] Avaliando o tiro de { $name }…
}
replay_outcome = { $outcome ->
    [hit] { $cell }, acertou
    [sunk] { $cell }, afundou
   *[miss] { $cell }, água
}
replay_shot = { $who ->
    [you] Seu tiro { $number }
    [enemy] Tiro { $number } do inimigo
   *[named] Tiro { $number } de { $name }
}: { replay_outcome }
replay_volley = { $who ->
    [you] Sua salva
    [enemy] Salva inimiga
   *[named] Salva de { $name }
}, tiros { $first } a { $last }
replay_volley_shot = { replay_outcome }: { $grade } ({ $percent }%)
replay_attack = { $who ->
    [you] Seu { weapon }
    [enemy] { weapon_title } inimigo
   *[named] { weapon_title } de { $name }
}: { $result }
replay_shot_legend = As casas douradas eram as mais prováveis, em %. O círculo é o tiro; o losango, uma opção melhor.
replay_attack_legend = Os círculos são o alcance, e os losangos, uma mira melhor.
replay_retry = Refazer daqui
replay_retry_tip = Jogue a partir de antes deste tiro, contra uma frota nova compatível com seus tiros até aqui. Não conta pontos.
replay_same_fleet = Mesma frota
replay_same_fleet_tip = Igual, mas contra a mesma frota desta partida.

replay_progress = Avaliando a partida: { $percent }%
replay_lesson = { $times ->
    [1] { $who ->
        [named] Pior falha de { $name }
       *[you] Sua pior falha
    }
   *[other] { $who ->
        [named] Pior hábito de { $name }
       *[you] Seu pior hábito
    }
}
replay_show_me = Mostrar
replay_show_me_tip = Vai ao próximo tiro deste tipo.
replay_skill = Perícia
replay_luck = Sorte
replay_scores_about = Perícia 100 é jogar sempre como o treinador. A sorte mede os acertos acima ou abaixo do esperado.
replay_costliest = { $who ->
    [named] Piores tiros de { $name }
   *[you] Seus piores tiros
}
replay_no_mistake = Nenhum: não houve falha de verdade.
replay_costly_shot = Tiro { $number }: chance { $chance }%, melhor { $best }%
replay_poor_aim = Mira ruim: { $aim }
replay_wasted_charge = Carga perdida: { $charge }
replay_race_heading = A corrida: acertos dos dois lados por turno
replay_race = A corrida
replay_finds = { $who ->
    [named] Navios de { $name }: do acerto até afundar
   *[you] Seus navios: do acerto até afundar
}
replay_undecided = A partida foi abandonada antes de qualquer lance decisivo.
