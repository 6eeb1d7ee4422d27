### The review of a game. $who is you, the enemy, or a person named $name.

replay_title = Review
replay_export = Export
# $game is a mission or a hunt.
replay_about_mode = { $game }: { $ending }.
replay_about_people = { $game }: { $ending }. { $first } against { $second }. { $rules }.
replay_about_rival = { $game }: { $ending }, vs { $name }. { $rules }.
replay_tab_summary = Summary
replay_tab_moves = Moves

replay_play = Play
replay_pause = Pause
replay_previous_shot = Previous shot
replay_next_shot = Next shot
replay_previous_mistake = Previous mistake
replay_next_mistake = Next mistake
# Spoken.
replay_slider = Shot

## The list of turns. $aim is the cells or the weapon, as a command has them.

replay_move = { $outcome ->
    [hit] { $aim } hit
    [sunk] { $aim } sunk
   *[none] { $aim }
}
# $verdict is the grade, or the kind of mistake.
replay_move_tip = Turn { $number }: { replay_move }, { $verdict }
replay_move_ungraded = Turn { $number }: { replay_move }, not yet graded

## The position.

replay_exact_odds = exact odds
replay_estimated_odds = estimated odds
replay_end = The end: { $ending }
replay_end_about = Both fleets are shown. Step back with the slider or the arrow keys to see each shot graded.
replay_being_graded = { $who ->
    [you] Your shot is being graded…
    [enemy] The enemy's shot is being graded…
   *[named] { $name }'s shot is being graded…
}
replay_outcome = { $outcome ->
    [hit] { $cell }, hit
    [sunk] { $cell }, sunk
   *[miss] { $cell }, miss
}
replay_shot = { $who ->
    [you] Your shot { $number }
    [enemy] The enemy's shot { $number }
   *[named] { $name }'s shot { $number }
}: { replay_outcome }
replay_volley = { $who ->
    [you] Your volley
    [enemy] The enemy's volley
   *[named] { $name }'s volley
}, shots { $first } to { $last }
replay_volley_shot = { replay_outcome }: { $grade } ({ $percent }%)
replay_attack = { $who ->
    [you] Your { weapon }
    [enemy] The enemy's { weapon }
   *[named] { $name }'s { weapon }
}: { $result }
replay_shot_legend = Gold cells were the likeliest, in per cent. The circle is the shot, and a diamond a better one.
replay_attack_legend = The rings are its reach, and diamonds a better aim.
replay_retry = Retry from here
replay_retry_tip = Play on from before this shot, against a new fleet that fits your shots so far. It counts for nothing.
replay_same_fleet = Same fleet
replay_same_fleet_tip = The same, against the very fleet of this game.

## The game as a whole.

replay_progress = Grading the game: { $percent }%
# A mistake that came only once is no habit.
replay_lesson = { $times ->
    [1] { $who ->
        [named] { $name }'s costliest mistake
       *[you] Your costliest mistake
    }
   *[other] { $who ->
        [named] { $name }'s costliest habit
       *[you] Your costliest habit
    }
}
replay_show_me = Show me
replay_show_me_tip = Go to the next shot of this kind.
replay_skill = Skill
replay_luck = Luck
replay_scores_about = Skill is 100 for the coach's choice every time. Luck is hits above or below the odds.
replay_costliest = { $who ->
    [named] { $name }'s costliest shots
   *[you] Your costliest shots
}
replay_no_mistake = None: there was no real mistake.
replay_costly_shot = Shot { $number }: { $chance }% chance, best { $best }%
replay_poor_aim = Poor aim: { $aim }
replay_wasted_charge = Wasted { $charge } charge
replay_race_heading = The race: hits over both sides' turns
# Spoken for the chart.
replay_race = The race
replay_finds = { $who ->
    [named] { $name }'s ships, first hit to sinking
   *[you] Your ships, first hit to sinking
}
replay_undecided = The game was abandoned before anything decided it.
