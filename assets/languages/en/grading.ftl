### The coach's verdicts on a finished game. $chance and $best are per cent.

grading_won_by = won by { $name }
# The five grades of a shot.
grading_grade = { $grade ->
    [best] best
    [good] good
    [fair] fair
    [poor] poor
   *[wasted] wasted
}
grading_mistake = { lesson_mistake }.
grading_no_ship = No ship could have been at { $cell }, while { $best_cell } had { $best }%.
grading_as_good = At { $chance }%, { $cell } was as good as any cell.
grading_own_choice = At { $chance }%, { $cell } was the coach's own choice, though { $best_cell } had { $best }%: it does more to find the short ships, which take longest.
grading_as_likely = At { $chance }%, { $cell } was as likely to hit as the coach's choice, which also plans for the short ships. The likeliest cell, { $best_cell }, had { $best }%.
grading_fine = At { $chance }%, { $cell } was a fine choice, though { $best_cell } had { $best }%.
grading_compared = The chance at { $cell } was { $chance }%, while { $best_cell } had { $best }%.
grading_enemy_layout = { $armed ->
    [yes] The Admiral would have needed { $shots } shots for the enemy's fleet with guns alone, on average.
   *[no] The Admiral would have needed { $shots } shots for the enemy's fleet, on average.
}
grading_layout = { $who ->
    [named] The layout of { $name }
   *[you] Your own layout
} was { $verdict ->
    [harder] harder to find than most
    [easier] easier to find than most
   *[usual] about as hard to find as most
}: the Admiral needs { $shots } shots for { $armed ->
    [yes] it with guns alone
   *[no] it
}, and about { $usual } for a random one.

## The review as text

grading_heading = Review of { name_of_game }: { $described }, { $ending }.
grading_costliest = { $who ->
    [named] { $times ->
        [1] Costliest mistake of { $name }: { $title }.
       *[other] Costliest habit of { $name }: { $title }.
    }
   *[you] { $times ->
        [1] Your costliest mistake: { $title }.
       *[other] Your costliest habit: { $title }.
    }
}
grading_skill_explained = Skill is 100 if every shot was as likely to hit as the coach's hint.
grading_too_short = Skill cannot be told from luck in so few shots.
grading_explained = Each shot is graded on what was known before it.
# The heads of a table: keep each as wide as it is.
grading_columns = shot  cell  result  chance    best  grade
grading_estimates = Some chances are estimates, good to 2 points.
grading_rough_estimates = Some chances are rough estimates.
grading_skill = { $who ->
    [you] Your skill: { $skill } of 100.
    [enemy] The enemy's skill: { $skill } of 100.
   *[named] Skill of { $name }: { $skill } of 100.
}
grading_luck = { $kind ->
    [good] Luck: { $luck }, about { $hits } more than the hits that those shots should bring.
    [bad] Luck: { $luck }, about { $hits } fewer than the hits that those shots should bring.
   *[even] Luck: { $luck }, about the hits that those shots should bring.
}
# $why is whole sentences.
grading_costly = { $who ->
    [named] Costly for { $name }: shot { $number }. { $why }
   *[you] Costly: shot { $number }. { $why } "retry { $number } fresh" plays on from there.
}
grading_poor_aim = { $who ->
    [named] Poor aim by { $name }. { $why }
   *[you] Poor aim. { $why }
}
grading_wasted_charge = { $who ->
    [named] Wasted charge by { $name }. { $why }
   *[you] Wasted charge. { $why }
}
