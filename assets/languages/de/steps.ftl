# How each of the next sentences begins.
step_fires = { $who ->
    [you] Du feuerst auf { $cell }
    [enemy] Der Gegner feuert auf { $cell }
   *[named] { $name } feuert auf { $cell }
}
step_miss = { step_fires }: Wasser.
step_near = { step_miss } Direkt daneben liegt ein heiles Schiffsfeld.
step_range = { $range ->
    [one] { step_miss } Das nächste heile Schiffsfeld ist { $range } Schritt entfernt.
   *[other] { step_miss } Das nächste heile Schiffsfeld ist { $range } Schritte entfernt.
}
step_named = { $who ->
    [you] { step_fires } und triffst { ship.den }.
    [enemy] { step_fires } und trifft { ship.deinen }.
   *[named] { step_fires } und trifft { ship.den }.
}
step_hit = { step_fires }: Treffer.
step_sunk = { $who ->
    [you] { step_fires }: Treffer, { ship } versenkt.
    [enemy] { step_fires }: Treffer, dein { ship } ist versenkt.
   *[named] { step_fires }: Treffer, { ship } versenkt.
}
step_weapon = { $who ->
    [you] Du setzt { weapon.den } auf { $cell } ein.
    [enemy] Der Gegner setzt { weapon.den } auf { $cell } ein.
   *[named] { $name } setzt { weapon.den } auf { $cell } ein.
}
step_contact = { $contact ->
    [yes] Es ortet ein Schiff.
   *[no] Es ortet nichts.
}
step_ran_clear = Der Torpedo trifft kein Schiff, seine Bahn ist also leer.
step_ship = { $length ->
    [one] { ship_title } auf { ship_place }, { $whole } von { $length } Feld heil.
   *[other] { ship_title } auf { ship_place }, { $whole } von { $length } Feldern heil.
}
step_ship_tags = Tags: { $tags }.
step_figures_of_two = Statistik für { $one }, mit { $two } als Gegenseite:
step_figures = { $side }: { $shots ->
    [one] { $shots } Schuss
   *[other] { $shots } Schüsse
}, { $hits } Treffer, { $misses ->
    [one] { $misses } Fehlschuss
   *[other] { $misses } Fehlschüsse
}, { $sunk ->
    [one] { $sunk } Schiff
   *[other] { $sunk } Schiffe
} versenkt, { $accuracy } % Trefferquote.

step_sunk_item = { ship }
step_doer = { rival_title }
step_last_weapon = { $who ->
    [you] { weapon.dein_title }
   *[named] { $name }, { weapon }
}: { $sinkings ->
    [0] { $result }.
   *[other] { $result }, { $sunk } versenkt.
}
# Who fired, before a colon.
step_last_who = { $who ->
    [you] Du
   *[named] { $name }
}
step_last_miss = { step_last_who }: Wasser auf { $cell }.
step_last_near = { step_last_who }: Wasser auf { $cell }, nah dran.
step_last_range = { step_last_who }: Wasser auf { $cell }, Abstand { $range }.
step_last_named = { step_last_who }: { ship } auf { $cell } getroffen.
step_last_hit = { step_last_who }: Treffer auf { $cell }.
step_last_sunk = { step_last_who }: { ship } auf { $cell } versenkt.
step_hit_count = { $hits } Treffer
step_shot_count = { shots_dative }
step_last_salvo = { $who ->
    [you] Deine Salve
   *[named] { $name }, Salve
}: { $sinkings ->
    [0] { step_hit_count } von { $shots }.
   *[other] { step_hit_count } von { $shots }, { $sunk } versenkt.
}
step_last_run = { $who ->
    [you] Du
   *[named] { $name }
}: { $sinkings ->
    [0] { step_hit_count } mit { step_shot_count }.
   *[other] { step_hit_count } mit { step_shot_count }, { $sunk } versenkt.
}
