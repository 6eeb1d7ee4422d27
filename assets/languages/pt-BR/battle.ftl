battle_afloat = { $afloat } de { $ships } à tona
battle_sunk_so_far = Afundou { $sunk } de { $ships }
battle_hunted_fleet = Inimigo
battle_readiness = { $ready ->
    [yes] A postos
   *[no] Posicionando
}
battle_wrong_grid = { $who ->
    [named] Essas águas são suas, { $name }. Atire no outro tabuleiro.
   *[you] Esses são seus navios. Atire no outro tabuleiro.
}
battle_face = { rank.title } demonstra { $mood ->
    [pleased] satisfação
    [dismayed] desânimo
   *[calm] calma
}
battle_says = { $name }: { $words }
battle_afloat_tight = { $afloat }/{ $ships }
battle_curtain_title = { $name }, sua vez de posicionar
battle_curtain_advice = { $name }, não olhe agora. Na batalha, as duas frotas ficam ocultas e todo mundo pode olhar.

battle_goal_so_far = { $goal } (agora { $figure })
battle_to_par = { $over ->
    [0] { $left ->
        [0] { $left } tiros até o par
        [one] { $left } tiro até o par
       *[other] { $left } tiros até o par
    }
   *[other] { $over } acima do par
}

battle_layout_seen = { $name } já viu esta disposição. Mova os navios ou use Sortear.
battle_last_layout = Esta é sua última disposição. Comece assim ou use Sortear.
battle_keys_holding = As setas movem, R gira, Enter solta e Esc devolve.
battle_keys_ready = Enter pega um navio. Tab leva aos botões.
battle_keys_placing = As setas movem. Enter pega o próximo navio ou o do cursor.
battle_touch_holding = Ponha no seu tabuleiro ou use Girar antes.
battle_touch_placing = Arraste um navio para mover ou toque para girar.
battle_mouse_holding = Gire com o botão direito, a roda ou R. Esc devolve.
battle_mouse_ready_for_friend = Arraste um navio ou clique em Frota pronta.
battle_mouse_ready = Inicie a batalha ou arraste um navio. O botão direito gira.
battle_mouse_bare = Arraste os navios da doca ao tabuleiro ou use Início rápido.
battle_mouse_placing = Gire um navio com o botão direito ou a roda do mouse.

battle_mouse_fire = { $who ->
    [named] Clique nas águas de { $name } ou digite uma casa, como B4.
   *[enemy] Clique nas águas inimigas ou digite uma casa, como B4.
}
battle_touch_fire = { $who ->
    [named] Escolha uma casa nas águas de { $name }.
   *[enemy] Escolha uma casa nas águas inimigas.
}
battle_keys_fire = Mire com as setas e atire com Enter.
battle_press_again = Aperte de novo para atirar ou mire em outra casa.
battle_fire_again = Atire de novo.
battle_meter_full = Carga cheia: use uma arma para não desperdiçar.
battle_volley_on_its_way = Sua salva está a caminho.
battle_volley_marked = Tudo marcado. Atire ou escolha uma marca para tirá-la.
battle_mark_volley = { $who ->
    [named] { $left ->
        [one] Marque nas águas de { $name }: falta { $left } tiro de { $volley }.
       *[other] Marque nas águas de { $name }: faltam { $left } tiros de { $volley }.
    }
   *[enemy] { $left ->
        [one] Marque nas águas inimigas: falta { $left } tiro de { $volley }.
       *[other] Marque nas águas inimigas: faltam { $left } tiros de { $volley }.
    }
}

battle_mouse_launch_short = Clique para lançar.
battle_mouse_launch = { $turns ->
    [yes] Clique para lançar. O botão direito gira e Esc cancela.
   *[no] Clique para lançar. Esc cancela.
}
battle_touch_launch = Toque para mirar e de novo para lançar.
battle_keys_launch = { $turns ->
    [yes] As setas miram, R gira, Enter lança e Esc cancela.
   *[no] As setas miram, Enter lança e Esc cancela.
}
battle_weapon_on_its_way = { $who ->
    [you] Seu { weapon } está a caminho.
    [named] O { weapon } de { $name } está a caminho.
   *[enemy] O { weapon } inimigo está a caminho.
}
battle_rings = { $rings ->
    [one] Há um navio no anel. A água escura está vazia.
   *[other] Há um navio em cada anel. A água escura está vazia.
}
