### The player's unfinished games: on the first screen, in their list, and in the log.

games_heading = Your games
games_all = All { $count } games
games_none = You have no unfinished game. One that you leave for another waits here.

## A card

games_against = vs { $name }
games_lobby = { $host ->
    [yes] Your invitation
   *[no] Invitation
}
games_network = Network game
games_one_screen = At this screen
games_turn = turn { $number }
games_in_play = in play
# A screen reader's names for the card and for its cross.
games_resume = Resume game { $number }, { $title }
games_discard = Discard game { $number }, { $title }

## Whose turn it is. There is room for two or three words.

games_turn_of = { $name }'s turn
games_deploy = Deploy
games_your_turn = Your turn
games_their_turn = Their turn
games_away = They are away
games_admit = Asks to join
games_rematch = Rematch?
games_result = { $won ->
    [yes] You won
   *[no] You lost
}
games_over = Over
games_arrival = Waiting
games_not_connected = Not connected

## Discarding

games_discard_title = Discard this game?
games_discard_yes = Discard it
games_cost_deployment = The battle has not begun, so nobody wins or loses.
games_cost_voyage = { $sailed ->
    [yes] The voyage counts as lost at this stop.
   *[no] The voyage has not left its harbour, so nothing is lost.
}
games_cost_puzzle = Your marks on it are lost. If you start it again, its time and its hints still count.
games_cost_battle = It is kept in your history as abandoned: neither won nor lost.
games_cost_hunt = This is the try that counts for its day, and giving up ends your streak.
games_cost_network = { $fighting ->
    [yes] That is a surrender, and the other player is told.
   *[no] You leave the game for good, and the other player is told.
}

## The log

games_nothing_to_pause = There is no game to set aside.
games_discarded = The game is discarded.
games_given_up = The hunt is given up. Another try on that day is practice.
games_muted = { $muted ->
    [yes] The other side's chat is hidden in this game. "mute off" shows it again.
   *[no] The other side's chat is shown again.
}

## Errors, which follow "error:"

games_no_such_game = { $games ->
    [0] there is no unfinished game { $number }: you have none
   *[other] there is no unfinished game { $number }: "games" lists what you have, up to number { $games }
}
games_elsewhere = that game is open in another copy of the program, or has ended there
games_which_friend = several network games are waiting: "resume" the one that you mean
