step_fires = { $who ->
    [you] Vous tirez en { $cell }
    [enemy] L’ennemi tire en { $cell }
   *[named] { $name } tire en { $cell }
}
step_miss = { step_fires } : à l’eau.
step_near = { step_miss } Une case de navire intacte est juste à côté.
step_range = { step_miss } La plus proche case de navire intacte est à { $range } pas.
step_named = { $who ->
    [enemy] { step_fires } : votre { ship } est { ship.hit }.
   *[other] { step_fires } : { ship } { ship.hit }.
}
step_hit = { step_fires } : touché.
step_sunk = { $who ->
    [enemy] { step_fires } : votre { ship } est { ship.sunk }.
   *[other] { step_fires } : { ship } { ship.sunk }.
}
step_weapon = { $who ->
    [you] Vous utilisez { weapon.the } en { $cell }.
    [enemy] L’ennemi utilise { weapon.the } en { $cell }.
   *[named] { $name } utilise { weapon.the } en { $cell }.
}
step_contact = { $contact ->
    [yes] Il détecte un navire.
   *[no] Il ne détecte rien.
}
step_ran_clear = La torpille ne rencontre aucun navire : sa route est vide.
step_ship = { ship_title } en { ship_place }, { $whole ->
    [one] { $whole } case intacte
   *[other] { $whole } cases intactes
} sur { $length }.
step_ship_tags = Étiquettes : { $tags }.
step_figures_of_two = Statistiques pour { $one }, avec { $two } dans le rôle de l’ennemi :
step_figures = { $side } : { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
}, { $hits ->
    [one] { $hits } impact
   *[other] { $hits } impacts
}, { $misses } à l’eau, { $sunk ->
    [one] { $sunk } navire coulé
   *[other] { $sunk } navires coulés
}, { $accuracy } % de précision.

step_sunk_item = { ship.the }
step_doer = { rival_title }
step_last_weapon = { $who ->
    [you] { $sinkings ->
        [0] Votre { weapon } : { $result }.
       *[other] Votre { weapon } : { $result }. Vous coulez { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } lance { weapon.a } : { $result }.
       *[other] { $name } lance { weapon.a } ({ $result }) et coule { $sunk }.
    }
}
step_last_miss = { $who ->
    [you] Votre tir en { $cell } : à l’eau.
   *[named] { $name } tire en { $cell } : à l’eau.
}
step_last_near = { $who ->
    [you] Votre tir en { $cell } : à l’eau, en vue.
   *[named] { $name } tire en { $cell } : à l’eau, en vue.
}
step_last_range = { $who ->
    [you] Votre tir en { $cell } : à l’eau, distance { $range }.
   *[named] { $name } tire en { $cell } : à l’eau, distance { $range }.
}
step_last_named = { $who ->
    [you] Vous touchez { ship.the } en { $cell }.
   *[named] { $name } touche { ship.the } en { $cell }.
}
step_last_hit = { $who ->
    [you] Votre tir en { $cell } : touché.
   *[named] { $name } tire en { $cell } : touché.
}
step_last_sunk = { $who ->
    [you] Vous coulez { ship.the } en { $cell }.
   *[named] { $name } coule { ship.the } en { $cell }.
}
step_hit_count = { $hits ->
    [one] { $hits } impact
   *[other] { $hits } impacts
}
step_shot_count = { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
}
step_last_salvo = { $who ->
    [you] { $sinkings ->
        [0] Votre salve : { step_hit_count } sur { $shots }.
       *[other] Votre salve : { step_hit_count } sur { $shots }. Vous coulez { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } tire sa salve : { step_hit_count } sur { $shots }.
       *[other] { $name } touche { $hits } fois sur { $shots } et coule { $sunk }.
    }
}
step_last_run = { $who ->
    [you] { $sinkings ->
        [0] Vous touchez { $hits } fois en { step_shot_count }.
       *[other] Vous touchez { $hits } fois en { step_shot_count } et coulez { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } touche { $hits } fois en { step_shot_count }.
       *[other] { $name } touche { $hits } fois en { step_shot_count } et coule { $sunk }.
    }
}
