### The career, the history, rank and backups, in the log.

record_score = Battles against the computer: { $wins } won, { $losses } lost.
record_abandoned = Abandoned: { $games }
record_accuracy = { $shots ->
    [one] Career accuracy: { $accuracy }% over { $shots } shot
   *[other] Career accuracy: { $accuracy }% over { $shots } shots
}
record_streak = Winning streak: { $now } now, { $best } at best
record_against = Against the { rank }: { $wins } won, { $losses } lost
record_by_mode = { $mode ->
    [missions] Missions: { $wins } won, { $losses } lost
    [hunts] Hunts: { $wins } finished, { $losses } given up
    [one_screen] At one screen: { $wins } won, { $losses } lost
   *[network] Over a network: { $wins } won, { $losses } lost
}
record_head_to_head = Head to head with { $name }: { $wins } won, { $losses } lost
# What a high score is measured by.
record_by = { $measure ->
    [time] by time
    [accuracy] by accuracy
   *[shots] by shots
}
record_game_number = (game { $number })
record_high_scores = High scores: your best unassisted wins, for each rule set and opponent:
record_no_high_score = No unassisted win yet.
record_history = Your games, newest first:
record_no_history = No finished game yet.
# How a game ended for the player.
record_ending = { $ending ->
    [won] won
    [lost] lost
    [surrendered] surrendered
   *[abandoned] abandoned
}
record_shots = { $shots ->
    [one] { $shots } shot
   *[other] { $shots } shots
}
record_per_cent = { $figure }%
record_assisted = (assisted)

## Restoring a backup

record_contents = { $games ->
    [one] { $games } game
   *[other] { $games } games
}, { $battles ->
    [one] { $battles } unfinished game
   *[other] { $battles } unfinished games
} and { $patterns ->
    [one] { $patterns } pattern
   *[other] { $patterns } patterns
}
record_nothing_new = You have every game and pattern in { $path } already.
record_restored = { $is_stored ->
    [yes] { $has_progress ->
        [yes] Restored { record_contents }, with stars, hunts, puzzles or rank, from { $path }
       *[no] Restored { record_contents } from { $path }
    }
   *[no] { $has_progress ->
        [yes] Read { record_contents }, with stars, hunts, puzzles or rank, from { $path }, but they cannot be saved yet.
       *[no] Read { record_contents } from { $path }, but they cannot be saved yet.
    }
}
record_cut_short = That is not all of it: restore it again for the rest.
record_players = { $are_new ->
    [yes] Players added: { $names }.
   *[no] Players matched: { $names }.
}
# A player's name in the backup, and on this computer.
record_known_as = { $there } as { $here }

## Rank, and what a win has earned

record_way_to_rank = { $wins ->
    [one] { $wins } more win over the { rank }
   *[other] { $wins } more wins over the { rank }
}
record_highest_rank = The highest rank
record_how_rank_comes = Three wins over an opponent, or stronger ones, earn its rank. A win with a hint or the odds does not count.
record_rank = Your rank is { rank }.
record_next_rank = { $wins ->
    [one] The next takes { $wins } more win over the { rank }.
   *[other] The next takes { $wins } more wins over the { rank }.
}
record_new_battle = A battle on your last rules
# An item of $measures.
record_measure = { $measure ->
    [time] time
    [accuracy] aim
   *[shots] shots
}
record_promoted = Promoted to { rank }
record_first_win = First win over { rival }
record_new = New record: { $measures }
record_ready_for = You are ready for the { rank }: "opponent { $rank }".
# One of the three labels above, in the log.
record_honour = { $honour }!
# Items after the rules of a game. $aids is a list of name_of_aid messages.
record_own_handicap = your handicap: { $aids }
record_their_handicap = { $name }'s handicap: { $aids }
