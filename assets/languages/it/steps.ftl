step_miss = { $who ->
    [you] Spari in { $cell }: acqua.
    [enemy] Il nemico spara in { $cell }: acqua.
   *[named] { $name } spara in { $cell }: acqua.
}
step_near = { step_miss } Proprio accanto c’è una casella nave intatta.
step_range = { $range ->
    [one] { step_miss } La casella nave intatta più vicina è a { $range } passo.
   *[other] { step_miss } La casella nave intatta più vicina è a { $range } passi.
}
step_named = { $who ->
    [you] Spari in { $cell }: { ship } colpit{ ship.ending }.
    [enemy] Il nemico spara in { $cell } e colpisce { ship.your }.
   *[named] { $name } spara in { $cell }: { ship } colpit{ ship.ending }.
}
step_hit = { $who ->
    [you] Spari in { $cell }: colpito.
    [enemy] Il nemico spara in { $cell }: colpito.
   *[named] { $name } spara in { $cell }: colpito.
}
step_sunk = { $who ->
    [you] Spari in { $cell }: { ship } colpit{ ship.ending } e affondat{ ship.ending }.
    [enemy] Il nemico spara in { $cell } e affonda { ship.your }.
   *[named] { $name } spara in { $cell }: { ship } colpit{ ship.ending } e affondat{ ship.ending }.
}
step_weapon = { $who ->
    [you] Usi { weapon.the } in { $cell }.
    [enemy] Il nemico usa { weapon.the } in { $cell }.
   *[named] { $name } usa { weapon.the } in { $cell }.
}
step_contact = { $contact ->
    [yes] Rileva una nave.
   *[no] Non rileva nulla.
}
step_ran_clear = Il siluro non incontra navi, quindi la sua scia è vuota.
step_ship = { $whole ->
    [one] { ship_title } in { ship_place }, con { $whole } casella intatta su { $length }.
   *[other] { ship_title } in { ship_place }, con { $whole } caselle intatte su { $length }.
}
step_ship_tags = Etichette: { $tags }.
step_figures_of_two = Statistiche di { $one }, con { $two } come rivale:
step_figures = { $side }: { $shots ->
    [one] { $shots } tiro
   *[other] { $shots } tiri
}, { $hits ->
    [one] { $hits } centro
   *[other] { $hits } centri
}, { $misses } in acqua, { $sunk ->
    [one] { $sunk } nave affondata
   *[other] { $sunk } navi affondate
}, precisione { $accuracy }%.

step_sunk_item = { ship.the }
step_doer = { rival_title }
step_last_weapon = { $who ->
    [you] { $sinkings ->
        [0] { weapon.your_title }: { $result }.
       *[other] { weapon.your_title }: { $result }. Affondi { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } usa { weapon.the }: { $result }.
       *[other] { $name } usa { weapon.the }: { $result }. Affonda { $sunk }.
    }
}
step_last_miss = { $who ->
    [you] Spari in { $cell }: acqua.
   *[named] { $name } spara in { $cell }: acqua.
}
step_last_near = { $who ->
    [you] Spari in { $cell }: acqua, vicino.
   *[named] { $name } spara in { $cell }: acqua, vicino.
}
step_last_range = { $who ->
    [you] Spari in { $cell }: acqua, distanza { $range }.
   *[named] { $name } spara in { $cell }: acqua, distanza { $range }.
}
step_last_named = { $who ->
    [you] Colpisci { ship.the } in { $cell }.
   *[named] { $name } colpisce { ship.the } in { $cell }.
}
step_last_hit = { $who ->
    [you] Spari in { $cell }: colpito.
   *[named] { $name } spara in { $cell }: colpito.
}
step_last_sunk = { $who ->
    [you] Affondi { ship.the } in { $cell }.
   *[named] { $name } affonda { ship.the } in { $cell }.
}
step_hit_count = { $hits ->
    [one] { $hits } centro
   *[other] { $hits } centri
}
step_shot_count = { $shots ->
    [one] { $shots } tiro
   *[other] { $shots } tiri
}
step_last_salvo = { $who ->
    [you] { $sinkings ->
        [0] La tua salva: { step_hit_count } su { $shots }.
       *[other] La tua salva: { step_hit_count } su { $shots }. Affondi { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } spara una salva: { step_hit_count } su { $shots }.
       *[other] { $name } spara una salva: { step_hit_count } su { $shots }. Affonda { $sunk }.
    }
}
step_last_run = { $who ->
    [you] { $sinkings ->
        [0] Hai fatto { step_hit_count } in { step_shot_count }.
       *[other] Con { step_hit_count } in { step_shot_count } affondi { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } fa { step_hit_count } in { step_shot_count }.
       *[other] { $name } fa { step_hit_count } in { step_shot_count } e affonda { $sunk }.
    }
}
