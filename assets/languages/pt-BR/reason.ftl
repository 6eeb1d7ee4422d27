reason_in_log = Motivo: { $reason }

reason_hits = { n_hits }
reason_ships_afloat = { $afloat ->
    [0] { $afloat } navios
    [one] { $afloat } navio
   *[other] { $afloat } navios
}

reason_forfeit = { rival_title } quebrou as regras e por isso perde a batalha.
reason_cheated = { rival_title } quebrou as regras, então a derrota não conta.
reason_early_surrender = { $side ->
    [won] { rival_title } se rendeu após { turn_count }, antes de a batalha tomar forma.
    [lost] Você desistiu após { turn_count }, cedo demais para separar perícia de sorte.
   *[named] { rival_title } se rendeu a { $winner } após { turn_count }, antes de a batalha tomar forma.
}
reason_surrender = { $side ->
    [won] { rival_title } se rendeu com { reason_ships_afloat } à tona, e você tinha { $kept }.
    [lost] Você se rendeu com { reason_ships_afloat } à tona, contra { $kept } { rival.of }.
   *[named] { rival_title } se rendeu com { reason_ships_afloat } à tona, contra { $kept } de { $winner }.
}
reason_flagship = { $side ->
    [lost] Tudo dependia do seu { ship }: { rival } o achou no tiro { $found } e o afundou no tiro { $sunk }.
   *[won] Tudo dependia do { ship } { rival.of }: você o achou no tiro { $found } e o afundou no tiro { $sunk }.
}
reason_held_out = Você resistiu: { rival } gastou { turn_count }, e você ainda tinha { reason_ships_afloat } à tona.
reason_out_of_turns = { $mistakes ->
    [0] O limite de { turn_count } acabou com { reason_ships_afloat } à tona, mesmo sem jogada ruim.
    [one] O limite de { turn_count } acabou com { reason_ships_afloat } à tona, após { $mistakes } jogada ruim.
   *[other] O limite de { turn_count } acabou com { reason_ships_afloat } à tona, após { $mistakes } jogadas ruins.
}

reason_first_move = { $side ->
    [won] Atirar primeiro fez a diferença: { rival } estava a um acerto de vencer.
    [lost] Você estava a um acerto de vencer, mas { rival } atirou primeiro.
   *[named] { rival_title } estava a um acerto de vencer, mas { $winner } atirou primeiro.
}
reason_aim = { $side ->
    [won] Você mirou melhor, com perícia { $better } contra { $worse } { rival.of }.
    [lost] { rival_title } mirou melhor, com perícia { $better } contra os seus { $worse }.
   *[named] { $winner } mirou melhor, com perícia { $better } contra { $worse } { rival.of }.
}
reason_winners_luck = { $side ->
    [won] Você teve sorte: seus tiros renderam { reason_hits } a mais que o esperado.
    [lost] { rival_title } teve sorte: fez { reason_hits } a mais que o esperado.
   *[named] { $winner } teve sorte: fez { reason_hits } a mais que o esperado.
}
reason_losers_luck = { $side ->
    [lost] Você teve azar: seus tiros renderam { reason_hits } a menos que o esperado.
   *[won] { rival_title } teve azar: fez { reason_hits } a menos que o esperado.
}
reason_neighbours = { $side ->
    [won] Os navios { rival.of } estavam juntos demais: você achou { $ships } deles ao atirar em volta de outro.
    [lost] Seus navios estavam juntos demais: { rival } achou { $ships } deles ao atirar em volta de outro.
   *[named] Os navios { rival.of } estavam juntos demais: { $winner } achou { $ships } deles ao atirar em volta de outro.
}
reason_last_ship = { $side ->
    [won] Seu { ship } foi a salvação: com os outros afundados, { rival } errou { n_shots } em sequência.
    [lost] O { ship } { rival.of } ficou oculto: com os outros afundados, você errou { n_shots } em sequência.
   *[named] O { ship } de { $winner } ficou oculto: com os outros afundados, { rival } errou { n_shots } em sequência.
}
reason_hidden = { rival_title } se escondeu onde você demora a procurar, e seus tiros renderam { reason_hits } a menos que o normal.
reason_firepower = { $side ->
    [won] Você tinha mais canhões e deu { $more } tiros, contra { $fewer } { rival.of }.
    [lost] { rival_title } tinha mais canhões e deu { $more } tiros, e você, { $fewer }.
   *[named] { $winner } tinha mais canhões e deu { $more } tiros, contra { $fewer } { rival.of }.
}
reason_weapons = { $side ->
    [won] Suas armas renderam mais que as { rival.of }: { $more } a { $fewer } em acertos.
    [lost] As armas { rival.of } renderam mais que as suas: { $more } a { $fewer } em acertos.
   *[named] As armas de { $winner } renderam mais que as { rival.of }: { $more } a { $fewer } em acertos.
}
reason_finds = { $side ->
    [won] No tiro { $shot }, você já tinha achado todos os navios, e { rival } ainda procurava { $unfound } dos seus.
    [lost] No tiro { $shot }, { rival } já tinha achado todos os seus navios, e você ainda procurava { $unfound }.
   *[named] No tiro { $shot }, { $winner } já tinha achado todos os navios, e { rival } ainda procurava { $unfound }.
}
reason_margin = { $side ->
    [won] Não houve um fator decisivo: você terminou antes, com { rival } a { reason_hits } do fim.
    [lost] Não houve um fator decisivo: { rival } terminou antes, com você a { reason_hits } do fim.
   *[named] Não houve um fator decisivo: { $winner } terminou antes, com { rival } a { reason_hits } do fim.
}

reason_gave_up = Você desistiu após { turn_count }, com { reason_ships_afloat } ainda à tona.
reason_moves = { $armed ->
    [yes] { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
   *[no] { $moves ->
        [one] { $moves } tiro
       *[other] { $moves } tiros
    }
}
reason_mistakes = A mira foi o que mais pesou: você escolheu mal em { $mistakes } de { reason_moves }.
reason_good_aim = Mérito da mira: você escolheu uma das melhores opções em { $good } de { reason_moves }.
reason_lucky = A sorte ajudou: seus tiros renderam { reason_hits } a mais que o esperado.
reason_unlucky = Você teve azar: seus tiros renderam { reason_hits } a menos que o esperado.
reason_drought = { $misses ->
    [0] Você não errou nenhum tiro.
    [one] Não houve um fator decisivo, e você nunca errou duas vezes seguidas.
   *[other] Não houve um fator decisivo: sua busca mais longa teve { $misses } erros seguidos.
}
