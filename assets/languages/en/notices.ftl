### What the log says in answer to a command. Words in quotes are commands, and stay English. A message in
### lower case is a warning: see errors.ftl. $game and $rules are labels, and $state is whole sentences.

notice_not_stored = That is not saved yet, and is lost if you leave before saving works again.
notice_resumed = Resumed your game: { $game }. { $state }
notice_resumed_lobby = Resumed your network game, which is yet to begin.
notice_other_games = { $games ->
    [one] You have { $games } more unfinished game, which "resume" switches to.
   *[other] You have { $games } more unfinished games, which "resume" switches to.
}
notice_file_problem = { $error }. It has been left as it is.
notice_more_problems = { $files ->
    [one] { $files } more file could not be read either.
   *[other] { $files } more files could not be read either.
}
notice_cannot_save_or_send = { $error }. The other side hears nothing more until saving works again.
notice_cannot_save = { $error }. Play goes on, and saving resumes when it can.
notice_may_be_erased = This browser may erase your games if you stay away. Back up, in Settings, keeps a copy.
notice_saving_again = Saving works again, and all is saved.
notice_leaving_unsaved = { $error }. What has changed since the last save is lost on leaving.
notice_all_saved = All is saved in { $place }
notice_keeps_nothing = This run keeps nothing: give it a --data-dir to save in.
notice_abandoned = The battle is kept as abandoned: neither won nor lost.
notice_abandoned_unsaved = The battle is abandoned: neither won nor lost.
notice_left_in_dock = Left in the dock, for want of room: { $ships }.
notice_opponent = Your next battle is against the { rank }.
notice_coaching_offered = Hints and odds are on if the other side allows them too.
notice_coaching_on = Both players may ask for hints and odds in this game.
notice_coaching_off = Neither player may ask for hints or odds in this game.
notice_welcome = { $is_new ->
    [yes] Welcome, { $name }. Your career starts here.
   *[no] Welcome back, { $name }.
}
notice_renamed = Your name is now { $name }.
notice_player_deleted = Deleted the player { $name }.
notice_rule_set_saved = Saved the rule set { $name }: { $rules }.
notice_rule_set_unsaved = The rule set { $name } can be used in this run.
notice_rule_set_deleted = Deleted the rule set { $name }, which was { $rules }.
notice_rule_set_hidden = The rule set { $name } is hidden.
notice_moved = Moved the { ship } to { ship_place }.
notice_rotated = Rotated the { ship } to { ship_place }.
notice_removed = Returned the { ship } to the dock.
notice_placed_at_random = { $ships ->
    [one] Placed { $ships } ship at random.
   *[other] Placed { $ships } ships at random.
}
notice_cleared = Every ship is back in the dock.
notice_undone = Took back the last change.
notice_no_ships = No ship is placed yet.
notice_no_tags = No tag is in use.
notice_tags = Tags in use: { $tags }
notice_pattern_saved = { $replaces ->
    [yes] Replaced the pattern { $name }.
   *[no] Saved the pattern { $name }.
}
notice_pattern_unsaved = The pattern { $name } can be used in this run.
notice_pattern_loaded = Loaded the pattern { $name }.
notice_pattern_deleted = Deleted the pattern { $name }.
notice_pattern_hidden = The pattern { $name } is hidden, but its file cannot be removed yet.
notice_studied = { $games ->
    [one] The Admiral learns where you put your ships and where you look, and has studied { $games } finished game. "set learning off" stops that.
   *[other] The Admiral learns where you put your ships and where you look, and has studied { $games } finished games. "set learning off" stops that.
}
notice_tip = Tip: { $tip }
notice_hosting = Hosting on { $rules }.
notice_calling = Calling the host.
notice_nearby_off = The list of local games is off: "set nearby on", or "join INVITATION".
notice_relay_set = Set relay to { $relay }, for new games, and for one whose own relay does not answer.
notice_replaced = another copy of your game has taken the seat against { $name }, so this one stays off. "resume" takes the seat back.
notice_sent_later = That is sent when { $name } is back.
notice_answered = { $accepts ->
    [yes] You accept.
   *[no] You decline.
}
notice_restarted = KDE's player has restarted, so that battle is abandoned.
notice_kept = Your other game is kept: "resume" goes through those that wait.
# $due is a link_due message.
notice_meanwhile = { $due }. "resume" goes through the games that wait.
notice_won_meanwhile = You have won the battle with { $name }. It is in your history.
notice_practice_ended = That was practice, and counts for nothing. "back" returns to your own game.
notice_odds_hidden = The odds are hidden.
notice_assisted = This game counts as assisted, so it stays out of the high scores.
notice_no_fresh_fleet = No new fleet was found that fits those shots, so this is the same one.
notice_back_in_game = Back in your own game.
notice_back_in_review = The practice is over, and its review is on view again.
notice_history_cleared = { $games ->
    [one] Forgot { $games } game.
   *[other] Forgot { $games } games.
}
notice_history_hidden = { $games ->
    [one] The history is hidden, but its { $games } game cannot be removed yet.
   *[other] The history is hidden, but its { $games } games cannot be removed yet.
}
notice_exported = Exported { name_of_game } to { $path }
notice_imported = Opened { $path } to look at. Your own game is as it was.
notice_backed_up = { $games ->
    [one] Backed up everything, with { $games } finished game, to { $path }
   *[other] Backed up everything, with { $games } finished games, to { $path }
}
# Both values are as they are typed.
notice_set = Set { $setting } to { $value }.

## About the battle on view

notice_new_game_of_two = New game: { $game }. Please look away, { $name }. { $state }
notice_new_game = New game: { $game }. { $state }
notice_layout_was_seen = Your last layout is placed, and { $name } has seen it: move the ships, or use "random".
notice_placed = { $left ->
    [0] Placed { ship_placed }. The fleet is ready to begin.
    [one] Placed { ship_placed }. { $left } ship to go.
   *[other] Placed { ship_placed }. { $left } ships to go.
}
notice_no_ship_matches = None of your ships matches.
notice_curtain = The curtain is down. Please look away, { $other }. It is { $name }'s turn to deploy, after "ready".
notice_enemy_sealed = The enemy's fleet is sealed, so its ships cannot move.
notice_fleet_ready = The fleet of { $name } is ready.
notice_your_turn = It is your turn.
notice_turn = It is { $name }'s turn.
notice_rematch_offered = You have offered { $name } a rematch.
notice_no_handicap = Nobody has a handicap.
notice_avatar = You play as the { $avatar ->
    [otter] otter
    [puffin] puffin
    [octopus] octopus
    [walrus] walrus
    [cat] cat
    [bear] bear
    [whale] whale
   *[fox] fox
}.
