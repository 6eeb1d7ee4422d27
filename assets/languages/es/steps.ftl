step_miss = { $who ->
    [you] Disparas a { $cell }: agua.
    [enemy] El enemigo dispara a { $cell }: agua.
   *[named] { $name } dispara a { $cell }: agua.
}
step_near = { step_miss } Justo al lado hay una casilla de barco intacta.
step_range = { $range ->
    [one] { step_miss } La casilla de barco intacta más cercana está a { $range } paso.
   *[other] { step_miss } La casilla de barco intacta más cercana está a { $range } pasos.
}
step_named = { $who ->
    [you] Disparas a { $cell }: { ship } tocad{ ship.ending }.
    [enemy] El enemigo dispara a { $cell } y toca tu { ship }.
   *[named] { $name } dispara a { $cell }: { ship } tocad{ ship.ending }.
}
step_hit = { $who ->
    [you] Disparas a { $cell }: tocado.
    [enemy] El enemigo dispara a { $cell }: tocado.
   *[named] { $name } dispara a { $cell }: tocado.
}
step_sunk = { $who ->
    [you] Disparas a { $cell }: { ship } hundid{ ship.ending }.
    [enemy] El enemigo dispara a { $cell } y hunde tu { ship }.
   *[named] { $name } dispara a { $cell }: { ship } hundid{ ship.ending }.
}
step_weapon = { $who ->
    [you] Usas { weapon.the } en { $cell }.
    [enemy] El enemigo usa { weapon.the } en { $cell }.
   *[named] { $name } usa { weapon.the } en { $cell }.
}
step_contact = { $contact ->
    [yes] Detecta un barco.
   *[no] No detecta nada.
}
step_ran_clear = El torpedo no encuentra barcos, así que su recorrido está vacío.
step_ship = { $length ->
    [one] { ship_title } en { ship_place }, con { $whole } de { $length } casilla sin tocar.
   *[other] { ship_title } en { ship_place }, con { $whole } de { $length } casillas sin tocar.
}
step_ship_tags = Etiquetas: { $tags }.
step_figures_of_two = Cifras de { $one }, con { $two } como rival:
step_figures = { $side }: { $shots ->
    [one] { $shots } disparo
   *[other] { $shots } disparos
}, { $hits ->
    [one] { $hits } impacto
   *[other] { $hits } impactos
}, { $misses ->
    [one] { $misses } fallo
   *[other] { $misses } fallos
}, { $sunk ->
    [one] { $sunk } barco hundido
   *[other] { $sunk } barcos hundidos
}, { $accuracy } % de precisión.

step_sunk_item = { ship.the }
step_doer = { rival_title }
step_last_weapon = { $who ->
    [you] { $sinkings ->
        [0] Tu { weapon }: { $result }.
       *[other] Tu { weapon }: { $result }. Hundiste { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { weapon_title } ({ $name }): { $result }.
       *[other] { weapon_title } ({ $name }): { $result }. Hundió { $sunk }.
    }
}
step_last_miss = { $who ->
    [you] Tiraste a { $cell }: agua.
   *[named] { $name } tiró a { $cell }: agua.
}
step_last_near = { $who ->
    [you] Tiraste a { $cell }: agua, cerca.
   *[named] { $name } tiró a { $cell }: agua, cerca.
}
step_last_range = { $who ->
    [you] Tiraste a { $cell }: agua, distancia { $range }.
   *[named] { $name } tiró a { $cell }: agua, distancia { $range }.
}
step_last_named = { $who ->
    [you] Tocaste { ship.the } en { $cell }.
   *[named] { $name } tocó { ship.the } en { $cell }.
}
step_last_hit = { $who ->
    [you] Tiraste a { $cell }: tocado.
   *[named] { $name } tiró a { $cell }: tocado.
}
step_last_sunk = { $who ->
    [you] Hundiste { ship.the } en { $cell }.
   *[named] { $name } hundió { ship.the } en { $cell }.
}
step_hit_count = { $hits ->
    [one] { $hits } impacto
   *[other] { $hits } impactos
}
step_shot_count = { $shots ->
    [one] { $shots } tiro
   *[other] { $shots } tiros
}
step_last_salvo = { $who ->
    [you] { $sinkings ->
        [0] Tu salva: { step_hit_count } de { $shots }.
       *[other] Tu salva: { step_hit_count } de { $shots }. Hundiste { $sunk }.
    }
   *[named] { $sinkings ->
        [0] Salva ({ $name }): { step_hit_count } de { $shots }.
       *[other] Salva ({ $name }): { step_hit_count } de { $shots }. Hundió { $sunk }.
    }
}
step_last_run = { $who ->
    [you] { $sinkings ->
        [0] Lograste { step_hit_count } en { step_shot_count }.
       *[other] Lograste { step_hit_count } en { step_shot_count } y hundiste { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } logró { step_hit_count } en { step_shot_count }.
       *[other] { $name } logró { step_hit_count } en { step_shot_count } y hundió { $sunk }.
    }
}
