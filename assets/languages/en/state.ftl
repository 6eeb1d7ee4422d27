### The state of play, in the log. $one and $two are the names of two people at one screen.

# The three state_game messages are the $game of others.
state_game_one_sided = { $rules }, with nobody firing back
state_game_of_two = { $rules }, { $one } against { $two }
state_game = { $rules }, against { rival }
state_sealed = Your fleet is sealed, and the enemy is still deploying.
state_abandoned = The battle was abandoned.
state_unanswered = Your move awaits its answer.
state_turn = { $who ->
    [you] { $shots ->
        [one] Your turn, with { $shots } shot.
       *[other] Your turn, with { $shots } shots.
    }
    [enemy] It is the enemy's turn.
   *[named] { $shots ->
        [one] It is { $name }'s turn, with { $shots } shot.
       *[other] It is { $name }'s turn, with { $shots } shots.
    }
}
# $who is the winner.
state_won = { $who ->
    [you] The battle is won.
    [enemy] The battle is lost.
   *[named] The battle is won by { $name }.
}
state_turns_left = You have { turn_count } left.
state_turns_to_outlast = You have { turn_count } to outlast.
state_turn_to_deploy = It is { $name }'s turn to deploy.
state_ready = Your fleet is ready to begin.
state_to_place = Place { $ships }.
state_afloat_of_two = Ships afloat: { $first } for { $one }, and { $second } for { $two }.
state_enemy_afloat = { $enemy ->
    [one] The enemy has { $enemy } ship afloat.
   *[other] The enemy has { $enemy } ships afloat.
}
state_afloat = { $own ->
    [one] You have { $own } ship afloat, and the enemy { $enemy }.
   *[other] You have { $own } ships afloat, and the enemy { $enemy }.
}
# Under the grids. $state is whole sentences.
state_of_board = { $game }. { $state }
# The marks of the grids as text.
state_legend = { $sonar ->
    [yes] # ship  X hit  * sunk  o miss  - empty  ^ land  ? contact
   *[no] # ship  X hit  * sunk  o miss  - empty  ^ land
}
state_legend_ranges = { $far ->
    [yes] 1 to 9 a miss's range  + further  ? on a ring
   *[no] 1 a near miss  ? on a ring
}
# $ships is a list of the next message.
state_legend_names = Hits: { $ships }
state_legend_name = { $initial } { ship }
# $aids is a list of name_of_aid messages.
state_handicap = Handicap: { $name } has { $aids }.
