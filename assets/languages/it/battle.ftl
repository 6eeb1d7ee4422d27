battle_afloat = { $afloat } su { $ships } a galla
battle_sunk_so_far = Affondate { $sunk }/{ $ships }
battle_hunted_fleet = Nemico
battle_readiness = { $ready ->
    [yes] Flotta pronta
   *[no] Si prepara
}
battle_wrong_grid = { $who ->
    [named] Sono le tue acque, { $name }. Spara sull’altra griglia.
   *[you] Queste sono le tue navi. Spara sull’altra griglia.
}
battle_face = { rank.title } ha l’aria { $mood ->
    [pleased] soddisfatta
    [dismayed] sgomenta
   *[calm] calma
}
battle_says = { $name }: { $words }
battle_afloat_tight = { $afloat }/{ $ships }
battle_curtain_title = { $name }, tocca a te schierare
battle_curtain_advice = { $name }, non guardare. In battaglia le due flotte saranno nascoste e potrete guardare insieme.

battle_goal_so_far = { $goal } (ora { $figure })
battle_to_par = { $over ->
    [0] { $left ->
        [one] Ancora { $left } tiro al par
       *[other] Ancora { $left } tiri al par
    }
   *[other] { $over } sopra il par
}

battle_layout_seen = { $name } ha visto questo schieramento. Sposta le navi o premi A caso.
battle_last_layout = È il tuo ultimo schieramento. Inizia così, o premi A caso per cambiarlo.
battle_keys_holding = Le frecce la spostano, R la ruota, Invio la posa, Esc annulla.
battle_keys_ready = Invio prende una nave. Tab porta ai pulsanti.
battle_keys_placing = Muoviti con le frecce. Invio prende la prossima nave, o quella sotto il cursore.
battle_touch_holding = Mettila sulla tua griglia, o prima premi Ruota.
battle_touch_placing = Trascina una nave per spostarla, toccala per ruotarla.
battle_mouse_holding = Ruota con clic destro, rotellina o R. Esc annulla.
battle_mouse_ready_for_friend = Trascina una nave per spostarla, o premi Flotta pronta.
battle_mouse_ready = Inizia la battaglia, o trascina una nave. Il clic destro la ruota.
battle_mouse_bare = Trascina le navi dal molo alla griglia, o premi Avvio rapido.
battle_mouse_placing = Ruota una nave con il clic destro o la rotellina.

battle_mouse_fire = { $who ->
    [named] Clicca una casella nelle acque di { $name }, o scrivila: es. b4.
   *[enemy] Clicca una casella nelle acque nemiche, o scrivila: es. b4.
}
battle_touch_fire = { $who ->
    [named] Scegli una casella nelle acque di { $name }.
   *[enemy] Scegli una casella nelle acque nemiche.
}
battle_keys_fire = Mira con le frecce e spara con Invio.
battle_press_again = Premi di nuovo per sparare, o mira altrove.
battle_fire_again = Spara ancora.
battle_meter_full = La carica è al massimo: usa un’arma, o andrà sprecata.
battle_volley_on_its_way = La tua salva è in volo.
battle_volley_marked = Salva pronta. Spara, o premi un segno per toglierlo.
battle_mark_volley = { $who ->
    [named] { $left ->
        [one] Segna le caselle di { $name }: resta { $left } tiro su { $volley }.
       *[other] Segna le caselle di { $name }: restano { $left } tiri su { $volley }.
    }
   *[enemy] { $left ->
        [one] Segna le caselle nemiche: resta { $left } tiro su { $volley }.
       *[other] Segna le caselle nemiche: restano { $left } tiri su { $volley }.
    }
}

battle_mouse_launch_short = Clicca per lanciare.
battle_mouse_launch = { $turns ->
    [yes] Clicca per lanciare. Il clic destro ruota, Esc annulla.
   *[no] Clicca per lanciare. Esc annulla.
}
battle_touch_launch = Tocca per mirare, e di nuovo per lanciare.
battle_keys_launch = { $turns ->
    [yes] Mira con le frecce. R ruota, Invio lancia, Esc annulla.
   *[no] Mira con le frecce. Invio lancia, Esc annulla.
}
battle_weapon_on_its_way = { $who ->
    [you] { weapon.your_title } è in azione.
    [named] { weapon.title } di { $name } è in azione.
   *[enemy] { weapon.title } nemic{ weapon.ending } è in azione.
}
battle_rings = { $rings ->
    [one] Sull’anello c’è una nave. L’acqua scura è vuota.
   *[other] Su ogni anello c’è una nave. L’acqua scura è vuota.
}
