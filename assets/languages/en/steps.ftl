### Shots and weapons: in the window's log, and in the sentence on each side's last turn.

step_miss = { $who ->
    [you] You fire at { $cell } and miss.
    [enemy] The enemy fires at { $cell } and misses.
   *[named] { $name } fires at { $cell } and misses.
}
step_near = { step_miss } An unhit ship cell is right beside it.
step_range = { $range ->
    [one] { step_miss } The nearest unhit ship cell is { $range } step away.
   *[other] { step_miss } The nearest unhit ship cell is { $range } steps away.
}
step_named = { $who ->
    [you] You fire at { $cell } and hit the { ship }.
    [enemy] The enemy fires at { $cell } and hits your { ship }.
   *[named] { $name } fires at { $cell } and hits the { ship }.
}
step_hit = { $who ->
    [you] You fire at { $cell } and hit.
    [enemy] The enemy fires at { $cell } and hits.
   *[named] { $name } fires at { $cell } and hits.
}
step_sunk = { $who ->
    [you] You fire at { $cell } and sink the { ship }.
    [enemy] The enemy fires at { $cell } and sinks your { ship }.
   *[named] { $name } fires at { $cell } and sinks the { ship }.
}
step_weapon = { $who ->
    [you] You use the { weapon } at { $cell }.
    [enemy] The enemy uses the { weapon } at { $cell }.
   *[named] { $name } uses the { weapon } at { $cell }.
}
# The sonar.
step_contact = { $contact ->
    [yes] It finds a ship.
   *[no] It finds nothing.
}
step_ran_clear = The torpedo meets no ship, so its track is empty.
# A line in the list of your ships.
step_ship = { $length ->
    [one] { ship_title } at { ship_place }, with { $whole } of { $length } cell unhit.
   *[other] { ship_title } at { ship_place }, with { $whole } of { $length } cells unhit.
}
step_ship_tags = Tagged { $tags }.
step_figures_of_two = Figures for { $one }, with { $two } as the enemy:
# $side is the message name_of_seat.
step_figures = { $side }: { $shots ->
    [one] { $shots } shot
   *[other] { $shots } shots
}, { $hits ->
    [one] { $hits } hit
   *[other] { $hits } hits
}, { $misses ->
    [one] { $misses } miss
   *[other] { $misses } misses
}, { $sunk ->
    [one] { $sunk } ship
   *[other] { $sunk } ships
} sunk, { $accuracy }% accuracy.

## The last turn. $sunk is a list of $sinkings ships

step_sunk_item = the { ship }
# The other side, at the start of a sentence. It is the $name of each step_last message.
step_doer = { $rank ->
    [none] { $name }
   *[other] { rank }
}
step_last_weapon = { $who ->
    [you] { $sinkings ->
        [0] Your { weapon }: { $result }.
       *[other] Your { weapon }: { $result }, sinking { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name }'s { weapon }: { $result }.
       *[other] { $name }'s { weapon }: { $result }, sinking { $sunk }.
    }
}
step_last_miss = { $who ->
    [you] You missed at { $cell }.
   *[named] { $name } missed at { $cell }.
}
step_last_near = { $who ->
    [you] You missed at { $cell }, near.
   *[named] { $name } missed at { $cell }, near.
}
step_last_range = { $who ->
    [you] You missed at { $cell }, range { $range }.
   *[named] { $name } missed at { $cell }, range { $range }.
}
step_last_named = { $who ->
    [you] You hit the { ship } at { $cell }.
   *[named] { $name } hit the { ship } at { $cell }.
}
step_last_hit = { $who ->
    [you] You hit { $cell }.
   *[named] { $name } hit { $cell }.
}
step_last_sunk = { $who ->
    [you] You sank the { ship } at { $cell }.
   *[named] { $name } sank the { ship } at { $cell }.
}
step_hit_count = { $hits ->
    [one] { $hits } hit
   *[other] { $hits } hits
}
step_shot_count = { $shots ->
    [one] { $shots } shot
   *[other] { $shots } shots
}
step_last_salvo = { $who ->
    [you] { $sinkings ->
        [0] Your salvo: { step_hit_count } of { $shots }.
       *[other] Your salvo: { step_hit_count } of { $shots }, sinking { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name }'s salvo: { step_hit_count } of { $shots }.
       *[other] { $name }'s salvo: { step_hit_count } of { $shots }, sinking { $sunk }.
    }
}
step_last_run = { $who ->
    [you] { $sinkings ->
        [0] You scored { step_hit_count } in { step_shot_count }.
       *[other] You scored { step_hit_count } in { step_shot_count }, sinking { $sunk }.
    }
   *[named] { $sinkings ->
        [0] { $name } scored { step_hit_count } in { step_shot_count }.
       *[other] { $name } scored { step_hit_count } in { step_shot_count }, sinking { $sunk }.
    }
}
