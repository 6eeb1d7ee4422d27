### What each mode says on the game's screen. `$name` is a person's name.

# The name of a player who has given none.
mode_you = You

## The headline

mode_waiting = Waiting
mode_fleet_ready = Fleet ready
mode_deploy = Deploy your fleet
mode_your_turn = Your turn
mode_rival_turn = { $name }'s turn
mode_victory = Victory
mode_defeat = Defeat

## The notes and the result

# What an officer or a friend has said.
mode_remark = “{ $words }”
mode_fires_first = { $who ->
    [you] You fire first.
   *[other] { $name } fires first.
}
mode_surrender = The battle ends, and counts as a loss.
mode_ended = { $won ->
    [yes] Victory
   *[no] Defeat
}
mode_hunt_ended = { $won ->
    [yes] Fleet sunk
   *[no] Given up
}
# The line below "Victory" or "Defeat".
mode_ended_against = { $won ->
    [yes] over { rival }
   *[no] by { rival }
}

## Against the computer

mode_assisted = Assisted: no high score.
mode_next_opponent = Face the { rank }

## Two people at one screen

mode_shared_deploys = { $name } deploys
mode_shared_turn = { $name }'s turn
mode_shared_wins = { $name } wins
mode_shared_look_away = Look away, { $name }.
mode_shared_extra_shot = Your handicap gives you one more shot.
mode_shared_begin = Fleet ready
mode_shared_surrender = It is { $name }'s turn, so { $other } would win.
mode_shared_result = { $name } wins

## Over a network

mode_network_begin = Fleet ready
mode_network_reconnecting = Reconnecting
mode_network_no_hints = No hints
mode_network_unread = Chat ({ $lines })
mode_network_offered = You have offered { $name } a rematch.
mode_network_offers = { $name } offers a rematch.
mode_network_closed = The game with { $name } is closed.
mode_network_away = { $name } is away.
mode_network_away_on_your_turn = It is your turn. { $name } is away, and answers your move on coming back.
mode_network_away_with_your_move = Your move is made. { $name } is away, and answers it on coming back.
mode_network_away_on_their_turn = { $name } is away. The game is kept, and you can play another meanwhile.
mode_network_deploying = { $name } is still deploying.
mode_network_aiming = { $name } is aiming.

## A mission

mode_mission_again = Try again
mode_mission_surrender = The mission is lost. You can try it again at once.

## The daily hunt

mode_hunt_shots = { $shots ->
    [one] { $shots } shot, par { $par }
   *[other] { $shots } shots, par { $par }
}
mode_hunt_note = { $counts ->
    [no] This try is practice.
   *[yes] { $assisted ->
        [yes] This try counts, as assisted.
       *[no] This try counts. A hint or the odds mark it as assisted.
    }
}
mode_hunt_surrender = { $counts ->
    [yes] This is the try that counts for its day, and giving up ends your streak.
   *[no] The hunt ends, and the fleet is shown.
}

## Practice

# `$headline` is one of the headlines above.
mode_practice_headline = Practice: { $headline }
mode_practice_note = Practice counts for nothing.
mode_practice_surrender = The practice ends, and the fleet is shown.
mode_practice_result = Practice counts for nothing
