### The result of a battle. `$who` is `you`, `enemy` or, at one screen, `named`, with the `$name`.

## The figures. Each is drawn large, beside its title and what it means.

result_unit = { $assisted ->
    [yes] { result_turns }, assisted
   *[no] { result_turns }
}
result_turns = { $turn ->
    [turn] { $count ->
        [one] turn
       *[other] turns
    }
   *[shot] { $count ->
        [one] shot
       *[other] shots
    }
}
# $unit is result_unit.
result_against_par = { $by ->
    [0] { $unit }: level with par
   *[other] { $under ->
        [yes] { $unit }: { $by } under par
       *[no] { $unit }: { $by } over par
    }
}
result_par = { $with_weapons ->
    [yes] Par is { $par }, the Admiral's average with guns alone
   *[no] Par is { $par }, the Admiral's average here
}
result_par_coming = Working out par, the Admiral's average…
result_sunk = You sank { $sunk } of { $ships }
result_skill = Skill, out of 100
result_skill_of = Skill of { $name }
result_skill_means = 100 is the coach's choice every time
result_luck = { $luck ->
    [good] Lucky
    [bad] Unlucky
    [even] Even luck
   *[unknown] Luck
}
result_luck_means = { $luck ->
    [good] More hits than the odds promised
    [bad] Fewer hits than the odds promised
   *[even] About the hits that the odds promised
}
result_grading = The coach is grading the shots…
result_figure_spoken = { $figure }. { $title }
result_squares = Your shots in order: blue is a miss, yellow a hit, and red a ship sunk.
result_no_mistakes = No mistakes
result_no_poor_shot = The coach found no poor shot.

## Under each grid

result_finds = From first hit to sinking
result_fire = { $who ->
    [you] Your fire
    [named] { $name }'s fire
   *[enemy] Enemy fire
}
result_tally = { $hits ->
    [one] { $hits } hit
   *[other] { $hits } hits
} in { $shots ->
    [one] { $shots } shot
   *[other] { $shots } shots
}
result_sunk_on = Found with shot { $found }, sunk with shot { $sunk }
result_untouched = Never found
result_afloat = { $hits ->
    [one] Found with shot { $found }, afloat with { $hits } hit
   *[other] Found with shot { $found }, afloat with { $hits } hits
}
# `$fate` is one of the three messages above.
result_ship_spoken = { $who ->
    [you] Your { ship }
    [named] { $name }'s { ship }
   *[enemy] Enemy { ship }
} at { $cell } { $way ->
    [vertical] vertical
   *[horizontal] horizontal
}: { $fate }
