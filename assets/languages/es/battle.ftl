battle_afloat = { $afloat } de { $ships } a flote
battle_sunk_so_far = { $sunk } de { $ships } hundidos
battle_hunted_fleet = Enemigo
battle_readiness = { $ready ->
    [yes] Flota lista
   *[no] Desplegando
}
battle_wrong_grid = { $who ->
    [named] Son tus aguas, { $name }. Dispara al otro tablero.
   *[you] Son tus barcos. Dispara al otro tablero.
}
battle_face = { rank.title } muestra { $mood ->
    [pleased] satisfacción
    [dismayed] disgusto
   *[calm] calma
}
battle_says = { $name }: { $words }
battle_afloat_tight = { $afloat }/{ $ships }
battle_curtain_title = { $name }, te toca desplegar
battle_curtain_advice = { $name }, no mires. En la batalla podrás mirar, porque las dos flotas estarán ocultas.

battle_goal_so_far = { $goal } (ahora { $figure })
battle_to_par = { $over ->
    [0] { $left ->
        [one] A { $left } disparo del par
       *[other] A { $left } disparos del par
    }
   *[other] { $over } sobre par
}

battle_layout_seen = { $name } ya vio este despliegue. Mueve tus barcos o pulsa Al azar.
battle_last_layout = Es tu último despliegue. Empieza así o pulsa Al azar para cambiarlo.
battle_keys_holding = Las flechas lo mueven, R lo gira, Enter lo suelta y Esc lo devuelve.
battle_keys_ready = Enter toma un barco. Tab lleva a los botones.
battle_keys_placing = Usa las flechas. Enter toma el siguiente barco o el del cursor.
battle_touch_holding = Ponlo en tu tablero, o pulsa antes Girar.
battle_touch_placing = Arrastra un barco para moverlo o tócalo para girarlo.
battle_mouse_holding = Gíralo con clic derecho, la rueda o R. Esc lo devuelve.
battle_mouse_ready_for_friend = Arrastra un barco para moverlo o pulsa Flota lista.
battle_mouse_ready = Empieza la batalla o arrastra un barco. El clic derecho lo gira.
battle_mouse_bare = Arrastra los barcos del muelle al tablero o pulsa Empezar ya.
battle_mouse_placing = Gira un barco con clic derecho o con la rueda.

battle_mouse_fire = { $who ->
    [named] Haz clic en aguas de { $name } o escribe una casilla, como B4.
   *[enemy] Haz clic en aguas enemigas o escribe una casilla, como B4.
}
battle_touch_fire = { $who ->
    [named] Elige una casilla en aguas de { $name }.
   *[enemy] Elige una casilla en aguas enemigas.
}
battle_keys_fire = Apunta con las flechas y dispara con Enter.
battle_press_again = Pulsa de nuevo para disparar, o elige otra casilla.
battle_fire_again = Dispara otra vez.
battle_meter_full = Carga al máximo: usa un arma para no desperdiciarla.
battle_volley_on_its_way = Tu salva va en camino.
battle_volley_marked = Todo marcado. Dispara, o pulsa una marca para quitarla.
battle_mark_volley = { $who ->
    [named] { $left ->
        [one] Marca en aguas de { $name }: queda { $left } disparo de { $volley }.
       *[other] Marca en aguas de { $name }: quedan { $left } disparos de { $volley }.
    }
   *[enemy] { $left ->
        [one] Marca en aguas enemigas: queda { $left } disparo de { $volley }.
       *[other] Marca en aguas enemigas: quedan { $left } disparos de { $volley }.
    }
}

battle_mouse_launch_short = Haz clic para lanzar.
battle_mouse_launch = { $turns ->
    [yes] El clic lanza, el clic derecho gira y Esc cancela.
   *[no] Haz clic para lanzar. Esc cancela.
}
battle_touch_launch = Toca para apuntar y otra vez para lanzar.
battle_keys_launch = { $turns ->
    [yes] Las flechas apuntan, R gira, Enter lanza y Esc cancela.
   *[no] Las flechas apuntan, Enter lanza y Esc cancela.
}
battle_weapon_on_its_way = { $who ->
    [you] Tu { weapon } va en camino.
    [named] { weapon.title } de { $name } va en camino.
   *[enemy] { weapon.title } del enemigo va en camino.
}
battle_rings = { $rings ->
    [one] Hay un barco en el anillo. El agua oscura está vacía.
   *[other] Hay un barco en cada anillo. El agua oscura está vacía.
}
