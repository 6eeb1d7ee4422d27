step_miss = { $who ->
    [you] Você atira em { $cell }: água.
    [enemy] O inimigo atira em { $cell }: água.
   *[named] { $name } atira em { $cell }: água.
}
step_near = { step_miss } Há uma casa de navio intacta logo ao lado.
step_range = { $range ->
    [one] { step_miss } A casa de navio intacta mais próxima está a { $range } passo.
   *[other] { step_miss } A casa de navio intacta mais próxima está a { $range } passos.
}
step_named = { $who ->
    [you] Você atira em { $cell } e acerta o { ship }.
    [enemy] O inimigo atira em { $cell } e acerta seu { ship }.
   *[named] { $name } atira em { $cell } e acerta o { ship }.
}
step_hit = { $who ->
    [you] Você atira em { $cell } e acerta.
    [enemy] O inimigo atira em { $cell } e acerta.
   *[named] { $name } atira em { $cell } e acerta.
}
step_sunk = { $who ->
    [you] Você atira em { $cell } e afunda o { ship }.
    [enemy] O inimigo atira em { $cell } e afunda seu { ship }.
   *[named] { $name } atira em { $cell } e afunda o { ship }.
}
step_weapon = { $who ->
    [you] Você usa o { weapon } em { $cell }.
    [enemy] O inimigo usa o { weapon } em { $cell }.
   *[named] { $name } usa o { weapon } em { $cell }.
}
step_contact = { $contact ->
    [yes] Navio detectado.
   *[no] Nada detectado.
}
step_ran_clear = O torpedo não encontra navio, então o trajeto está vazio.
step_ship = { $length ->
    [one] { ship_title } em { ship_place }, com { $whole } de { $length } casa intacta.
   *[other] { ship_title } em { ship_place }, com { $whole } de { $length } casas intactas.
}
step_ship_tags = Etiquetas: { $tags }.
step_figures_of_two = Números de { $one }, com { $two } do lado inimigo:
step_figures = { $side }: { n_shots }, { n_hits }, { $misses } na água, { $sunk ->
    [0] nenhum navio afundado
    [one] { $sunk } navio afundado
   *[other] { $sunk } navios afundados
}, { $accuracy }% de precisão.

step_sunk_item = o { ship }
step_doer = { rival_title }
step_last_weapon = { $who ->
    [you] { $sinkings ->
        [0] Seu { weapon }: { $result }.
       *[other] Seu { weapon }: { $result }, e afundou { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } usou o { weapon }: { $result }.
       *[other] { $name } usou o { weapon }: { $result }, e afundou { $sunk }.
    }
}
step_last_miss = { $who ->
    [you] Seu tiro em { $cell } deu água.
   *[named] { $name } errou em { $cell }.
}
step_last_near = { $who ->
    [you] Água em { $cell }, mas passou perto.
   *[named] { $name } errou em { $cell }, por pouco.
}
step_last_range = { $who ->
    [you] Água em { $cell }, distância { $range }.
   *[named] { $name } errou em { $cell }, distância { $range }.
}
step_last_named = { $who ->
    [you] Você acertou o { ship } em { $cell }.
   *[named] { $name } acertou o { ship } em { $cell }.
}
step_last_hit = { $who ->
    [you] Você acertou { $cell }.
   *[named] { $name } acertou { $cell }.
}
step_last_sunk = { $who ->
    [you] Você afundou o { ship } em { $cell }.
   *[named] { $name } afundou o { ship } em { $cell }.
}
step_hit_count = { n_hits }
step_shot_count = { n_shots }
step_last_salvo = { $who ->
    [you] { $sinkings ->
        [0] Sua salva: { step_hit_count } em { $shots }.
       *[other] Sua salva: { step_hit_count } em { $shots }, e afundou { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } deu uma salva: { step_hit_count } em { $shots }.
       *[other] { $name } deu uma salva: { step_hit_count } em { $shots }, e afundou { $sunk }.
    }
}
step_last_run = { $who ->
    [you] { $sinkings ->
        [0] Você fez { step_hit_count } em { step_shot_count }.
       *[other] Você fez { step_hit_count } em { step_shot_count } e afundou { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } fez { step_hit_count } em { step_shot_count }.
       *[other] { $name } fez { step_hit_count } em { step_shot_count } e afundou { $sunk }.
    }
}
