### Why a command was not done. An error is written as it follows "error: ", in lower case and with no
### full stop. The window raises its first letter. Words in quotes are commands, and stay English.

# Any error, where it stands alone.
error_sentence = { $error }.
# Two whole clauses: what is wrong, and what to do.
error_with_remedy = { $cause }: { $remedy }

## Commands that cannot be done now

error_no_such_mission = there is no mission { $number }: choose from 1 to { $missions }
error_mission_locked = mission { $number } is not open yet: win mission { $next } first
error_hunt_to_come = the hunt for { $date } is still to come: today is { $today }
error_no_hunt = there was no hunt on { $date }: the first was on { $first }
error_against_oneself = you are { $name }: give the other person's name
error_name_taken = another player is called { $name }: choose another name, or switch with "player"
error_name_reserved = { $name } cannot be a name, as "player" would take it for a command: choose another
error_no_player = there is no player { $name }: "player" lists them
error_player_in_use = { $name } is a first player, is playing or has games, and stays: "rename" changes your own name
error_preset_name = { name_of_preset } is a preset, which stays as it is: choose another name
error_not_nearby = there is no game { $number } on the local network: "join" lists them
error_not_for_kde_remedy = "init 10 fleet/4-3-2-1 alternate" suits it
error_waited_long = the other side has not moved in { $seconds } s: "wait" again, or "leave"
error_no_pattern = there is no pattern { $name }: "pattern list" shows them
error_no_rule_set = there is no rule set { $name }: "rules" lists them
error_too_many_rule_sets = you have { $most } rule sets, which is the limit: delete one first
error_pattern_misfit = the pattern { $name } was made for { $rules } and does not fit this game: { $cause }
error_no_such_game = { $games ->
    [one] there is no game { $number }: the history holds { $games } game
   *[other] there is no game { $number }: the history holds { $games } games
}
error_no_such_shot = { $fired ->
    [one] there is no shot { $number }: you fired { $fired } shot in that game
   *[other] there is no shot { $number }: you fired { $fired } shots in that game
}
error_exists = { $path } exists already: choose another name, or add "overwrite"
error_unwritable = { $path } cannot be written: { $cause }
error_hunt_elsewhere = that hunt is open in another copy of the game: finish it there, or close that copy
error_nothing_to_share = there is no such result to share: "daily" starts today's hunt
error_not_deploying = that belongs to deployment, and the battle has begun: fire with "shoot", or start again with "new"
error_not_begun = that belongs to the battle, which has not begun: place your fleet and "begin", or "quickStart"
error_game_hidden = that belongs to your game, which is not on the screen: "back" returns to it
error_fleets_hidden = both fleets stay hidden while two people share the screen: they are shown at the end
error_no_coaching = this game was begun without hints and odds: "coach on" allows them before the first fleet is ready
error_coaching_fixed = hints and odds are chosen before the first fleet is ready: start again with "new" to change that
error_not_at_one_screen = that belongs to a game between two people: "versus NAME" starts one
error_handicap_needs_two = a handicap is for two people at one screen: "versus NAME" starts such a game
error_handicap_fixed = a handicap is set before the battle: start again with "new" or "rematch" to change it
error_not_in_game = a handicap is for one of the two who play: name { $one } or { $other }
error_not_an_aid = { $input } is not part of a handicap: choose from shot, range and marks, or off alone
error_curtain_hidden = that would show a fleet that is behind the curtain: go back to the game first
error_nothing_to_peek_at = your ships are hidden from you only in a battle at one screen
error_no_curtain = there is no curtain to lift: "begin" says that your fleet is ready
error_opponent_fixed = the opponent cannot change during a battle: finish it, or start again with "new"
error_no_rematch_yet = a battle is under way: finish it first, or start again with "new"
error_player_fixed = the player cannot change while two people have fleets hidden: finish the game, or leave it with "new"
error_no_font = this system has no font for { settings_language }: install one, such as Noto Sans, and start the game again
error_no_network = this run has no network
error_not_connected = no network game is connected here: "host" or "join" one, or "resume" one that is kept
error_nobody_yet = the other side is not here yet: "wait" for them, or "leave"
error_fleet_sealed = your fleet is sealed and cannot move: the battle begins when the other is ready
error_their_move = it is the other side's move: wait for it
error_rival_away = the other side is away: answer when they are back, or "leave"
error_nothing_asked = nobody is waiting for an answer
error_nothing_to_resume = you have no other unfinished game, or another copy of the program is playing it
error_own_invitation = that is your own invitation: send it to a friend
error_kde_has_no_coach = KDE's player cannot agree to hints and odds, so they stay off
error_too_much_chat = that is a lot of chat at once: wait until it has been delivered
error_fleet_unknown = the enemy's true fleet was never shown, so that game cannot be played on
error_nothing_to_undo = there is nothing to undo: no ship has been placed or moved in this game
error_no_finished_game = there is no finished game yet: play one to the end, or "import" one
error_game_gone = that game is not in your history: "history" lists those that are
error_nothing_to_drill = no position was found to drill: ask again
error_practising = this is a practice game: "back" returns to your own game first
error_not_practising = this is no practice game: "review" opens a review
error_nowhere_back = you are in your own game already: "back" leaves a practice game or a review
error_dropped_outside = the ship would stick out of the grid: drop it further in
