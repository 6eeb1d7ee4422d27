battle_afloat = { $afloat } von { $ships } übrig
battle_sunk_so_far = { $sunk } von { $ships } versenkt
battle_hunted_fleet = Gegner
battle_readiness = { $ready ->
    [yes] Bereit
   *[no] Nicht bereit
}
battle_wrong_grid = { $who ->
    [named] Das ist deine Flotte, { $name }. Feuere aufs andere Spielfeld.
   *[you] Das sind deine Schiffe. Feuere aufs andere Spielfeld.
}
battle_face = { rank.title } wirkt { $mood ->
    [pleased] zufrieden
    [dismayed] bestürzt
   *[calm] gelassen
}
battle_says = { $name }: { $words }
battle_afloat_tight = { $afloat }/{ $ships }
battle_curtain_title = { $name }, du stellst auf
battle_curtain_advice = { $name }, bitte wegsehen. Im Gefecht sind beide Flotten verdeckt, dann dürft ihr beide zuschauen.

battle_goal_so_far = { $goal } (jetzt { $figure })
battle_to_par = { $over ->
    [0] { $left ->
        [one] Noch { $left } Schuss bis Par
       *[other] Noch { $left } Schüsse bis Par
    }
   *[other] { $over } über Par
}

battle_layout_seen = { $name } kennt diese Aufstellung. Stell um oder drück „Zufall“.
battle_last_layout = Deine letzte Aufstellung. Beginne damit oder misch sie mit „Zufall“.
battle_keys_holding = Pfeile bewegen, R dreht, Enter setzt ab, Esc legt zurück.
battle_keys_ready = Enter nimmt ein Schiff auf. Tab führt zu den Knöpfen.
battle_keys_placing = Pfeile bewegen. Enter nimmt das nächste Schiff oder das am Cursor.
battle_touch_holding = Setz es aufs Spielfeld oder drück erst „Drehen“.
battle_touch_placing = Ziehen verschiebt ein Schiff, Antippen dreht es.
battle_mouse_holding = Rechtsklick, Mausrad oder R dreht. Esc legt es zurück.
battle_mouse_ready_for_friend = Verschieb ein Schiff oder drück „Flotte bereit“.
battle_mouse_ready = Beginne das Gefecht oder verschieb ein Schiff. Rechtsklick dreht.
battle_mouse_bare = Zieh Schiffe vom Dock aufs Spielfeld oder drück „Schnellstart“.
battle_mouse_placing = Rechtsklick oder Mausrad dreht ein Schiff.

battle_mouse_fire = { $who ->
    [named] Klick auf ein Feld bei { $name } oder gib eins ein, etwa B4.
   *[enemy] Klick auf ein Feld beim Gegner oder gib eins ein, etwa B4.
}
battle_touch_fire = { $who ->
    [named] Wähl ein Feld bei { $name }.
   *[enemy] Wähl ein Feld beim Gegner.
}
battle_keys_fire = Ziel mit den Pfeilen, feuere mit Enter.
battle_press_again = Zum Feuern noch mal drücken, oder neu zielen.
battle_fire_again = Feuere noch mal.
battle_meter_full = Anzeige voll: Nutz eine Waffe, sonst verfällt Energie.
battle_volley_on_its_way = Deine Salve ist unterwegs.
battle_volley_marked = Alles markiert. Feuere, oder wähl ein Feld wieder ab.
battle_mark_volley = { $who ->
    [named] { $left ->
        [one] Markiere Felder bei { $name }: noch { $left } Schuss von { $volley }.
       *[other] Markiere Felder bei { $name }: noch { $left } Schüsse von { $volley }.
    }
   *[enemy] { $left ->
        [one] Markiere Felder beim Gegner: noch { $left } Schuss von { $volley }.
       *[other] Markiere Felder beim Gegner: noch { $left } Schüsse von { $volley }.
    }
}

battle_mouse_launch_short = Ein Klick feuert.
battle_mouse_launch = { $turns ->
    [yes] Ein Klick feuert. Rechtsklick dreht, Esc bricht ab.
   *[no] Ein Klick feuert. Esc bricht ab.
}
battle_touch_launch = Tippe zum Zielen, noch mal zum Feuern.
battle_keys_launch = { $turns ->
    [yes] Pfeile zielen, R dreht, Enter feuert, Esc bricht ab.
   *[no] Pfeile zielen, Enter feuert, Esc bricht ab.
}
battle_weapon_on_its_way = { $who ->
    [you] { weapon.dein_title } ist unterwegs.
    [named] { weapon.title } von { $name } ist unterwegs.
   *[enemy] { weapon.title } des Gegners ist unterwegs.
}
battle_rings = { $rings ->
    [one] Auf dem Ring liegt ein Schiff. Dunkles Wasser ist leer.
   *[other] Auf jedem Ring liegt ein Schiff. Dunkles Wasser ist leer.
}
