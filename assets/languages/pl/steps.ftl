step_miss = { $who ->
    [you] Strzelasz w { $cell }: pudło.
    [enemy] Wróg strzela w { $cell }: pudło.
   *[named] { $name } strzela w { $cell }: pudło.
}
step_near = { step_miss } Tuż obok jest nietrafione pole okrętu.
step_range = { step_miss } Najbliższe nietrafione pole okrętu leży { $range ->
    [one] { $range } krok
    [few] { $range } kroki
    [many] { $range } kroków
   *[other] { $range } kroku
} dalej.
step_named = { $who ->
    [you] Strzelasz w { $cell }: { ship } trafiony.
    [enemy] Wróg strzela w { $cell }: twój { ship } trafiony.
   *[named] { $name } strzela w { $cell }: { ship } trafiony.
}
step_hit = { $who ->
    [you] Strzelasz w { $cell }: trafiony.
    [enemy] Wróg strzela w { $cell }: trafiony.
   *[named] { $name } strzela w { $cell }: trafiony.
}
step_sunk = { $who ->
    [you] Strzelasz w { $cell }: { ship } trafiony, zatopiony.
    [enemy] Wróg strzela w { $cell }: twój { ship } trafiony, zatopiony.
   *[named] { $name } strzela w { $cell }: { ship } trafiony, zatopiony.
}
step_weapon = { $who ->
    [you] Używasz { weapon.genitive } na { $cell }.
    [enemy] Wróg używa { weapon.genitive } na { $cell }.
   *[named] { $name } używa { weapon.genitive } na { $cell }.
}
step_contact = { $contact ->
    [yes] Sonar wykrywa okręt.
   *[no] Sonar nic nie wykrywa.
}
step_ran_clear = Torpeda nie napotyka okrętu, więc jej tor jest pusty.
step_ship = { ship_title } na { ship_place }, nietrafione pola: { $whole } z { $length }.
step_ship_tags = Etykiety: { $tags }.
step_figures_of_two = Statystyki gracza { $one } (wróg to { $two }):
step_figures = { $side }: { n_shots }, { n_hits }, { $misses ->
    [one] { $misses } pudło
    [few] { $misses } pudła
    [many] { $misses } pudeł
   *[other] { $misses } pudła
}, { $sunk ->
    [one] { $sunk } zatopiony okręt
    [few] { $sunk } zatopione okręty
    [many] { $sunk } zatopionych okrętów
   *[other] { $sunk } zatopionego okrętu
}, celność { $accuracy }%.

step_sunk_item = { ship }
step_doer = { rival_title }
step_last_weapon = { $who ->
    [you] { $sinkings ->
        [0] { weapon.yours }: { $result }.
       *[other] { weapon.yours }: { $result }, zatopiono { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } używa { weapon.genitive }: { $result }.
       *[other] { $name } używa { weapon.genitive }: { $result }, zatopiono { $sunk }.
    }
}
step_last_miss = { $who ->
    [you] Pudłujesz na { $cell }.
   *[named] { $name } pudłuje na { $cell }.
}
step_last_near = { $who ->
    [you] Pudłujesz na { $cell }, tuż obok.
   *[named] { $name } pudłuje na { $cell }, tuż obok.
}
step_last_range = { $who ->
    [you] Pudłujesz na { $cell }, dystans { $range }.
   *[named] { $name } pudłuje na { $cell }, dystans { $range }.
}
step_last_named = { $who ->
    [you] Trafiasz { ship } na { $cell }.
   *[named] { $name } trafia { ship } na { $cell }.
}
step_last_hit = { $who ->
    [you] Trafiasz w { $cell }.
   *[named] { $name } trafia w { $cell }.
}
step_last_sunk = { $who ->
    [you] Zatapiasz { ship } na { $cell }.
   *[named] { $name } zatapia { ship } na { $cell }.
}
step_hit_count = { n_hits }
step_shot_count = { n_shots }
step_last_salvo = { $who ->
    [you] { $sinkings ->
        [0] Twoja salwa: { step_hit_count } na { $shots }.
       *[other] Twoja salwa: { step_hit_count } na { $shots }, zatopiono { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } oddaje salwę: { step_hit_count } na { $shots }.
       *[other] { $name } oddaje salwę: { step_hit_count } na { $shots }, zatopiono { $sunk }.
    }
}
step_last_run = { $who ->
    [you] { $sinkings ->
        [0] Masz { step_hit_count } na { step_shot_count }.
       *[other] Masz { step_hit_count } na { step_shot_count } i zatapiasz { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } ma { step_hit_count } na { step_shot_count }.
       *[other] { $name } ma { step_hit_count } na { step_shot_count } i zatapia { $sunk }.
    }
}
