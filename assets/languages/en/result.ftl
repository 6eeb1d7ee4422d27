### The result of a battle. `$who` is `you`, `enemy` or, at one screen, `named`, with the `$name`.

result_sunk = { $sunk } of { $ships } sunk
result_against_par = { $by ->
    [0] Level with par
   *[other] { $under ->
        [yes] { $by } under par
       *[no] { $by } over par
    }
}
result_par = { $with_weapons ->
    [yes] Par { $par } with guns
   *[no] Par { $par }
}
result_par_tip = Par is the Admiral's mean on these rules.
# Stands beside the number `$count`, which is drawn large.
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
result_score = { $count } { result_unit }

result_skill = Skill
result_skill_unit = of 100
result_skill_spoken = Skill { $figure } of 100
result_skill_tip = 100 if every shot was as likely to hit as the coach's hint.
result_luck = Luck
result_luck_unit = hits
result_luck_spoken = Luck { $figure } hits
result_luck_tip = Hits above or below what your shots should have brought.
result_lucky = Lucky
result_unlucky = Unlucky
result_no_mistakes = No mistakes
result_no_poor_shot = { $moves ->
    [one] The coach found no poor shot in { $moves } turn.
   *[other] The coach found no poor shot in { $moves } turns.
}

## Under each grid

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
} · { $share }%
result_sunk_on = Sunk on shot { $shot }
result_untouched = Untouched
result_afloat = { $hits ->
    [one] Afloat, { $hits } hit
   *[other] Afloat, { $hits } hits
}
# For a screen reader. `$fate` is one of the three messages above.
result_ship_spoken = { $who ->
    [you] Your { ship }
    [named] { $name }'s { ship }
   *[enemy] Enemy { ship }
} at { $cell } { $way ->
    [vertical] vertical
   *[horizontal] horizontal
}: { $fate }
