### The career: its charts, the list of games, and the high scores.

career_title = Career
career_tab_overview = Overview
career_tab_games = Games
career_tab_high_scores = High scores
career_reading = Reading your games…

## The overview.

# Spoken.
career_rank = Your rank: { $title }. { $way }
career_tile = { $name }: { $figure }. { $line }
career_tile_empty = { $name }: none yet. { $invitation }
career_wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
# This message and the next two stand below a number of wins.
career_of_games = { $games ->
    [one] in { $games } game
   *[other] in { $games } games
}
career_battles_played = { $streak ->
    [0] { career_of_games }
    [1] { career_of_games }
   *[other] { career_of_games }, { $streak } in a row
}
career_of_voyages = { $voyages ->
    [one] in { $voyages } voyage
   *[other] in { $voyages } voyages
}
career_battles = Battles
career_start_battle = Start a battle
career_missions = Missions
career_stars = { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
career_missions_won = { $won } of { $missions } won
career_start_mission = Start the campaign
career_hunts = Hunts
career_hunts_done = { $hunts } finished
career_start_hunt = Try today's hunt
career_one_screen = One screen
career_start_one_screen = Play a friend here
career_network = Network
career_start_network = Invite a friend
career_puzzles = Puzzles
career_solved = { $solved } solved
career_start_puzzle = Solve a puzzle
career_voyages = Voyages

career_people = Head to head
career_person = Against { $name }: { $wins } won, { $losses } lost
career_by_opponent = Won and lost, by officer
career_score = { $wins }–{ $losses }
career_accuracy = { $percent }% of your shots at them have hit.
career_chart_shots = Shots to win
career_chart_shots_about = Oldest first, on { $rules }.
career_chart_skill = Skill
career_chart_skill_about = How well you aimed, out of 100, oldest first.

career_grading = Grading your latest games…
career_coach = The coach
career_coach_waits = Finish a battle, a mission or a hunt, and the coach names your costliest habit. A drill needs no games: it has five positions to find the best shot in.
career_habit = Your costliest habit
career_drill = Start a drill
career_hiding = Where you put your ships
career_hiding_learnt = What the Admiral has learnt from { $games ->
    [one] { $games } game
   *[other] { $games } games
}, on a grid of { $size }.
career_hiding_unused = { career_source } Learning is off, so the Admiral does not use this.
career_hiding_even = An even grey gives nothing away.
career_hiding_uneven = You use bright cells more than chance would.
career_search = Where you search
career_search_about = You look in bright cells early, and in dark ones late. An Admiral that learns hides in the dark.
career_source = From { $games ->
    [one] { $games } game
   *[other] { $games } games
}, on a grid of { $size }.

## The list of games.

career_no_games = Every battle, mission and hunt that you finish is listed here, a press from its review.
career_import = Import game
career_clear = Clear history
career_clear_title = Clear the history?
career_clear_detail = Every finished game is forgotten, with your figures, high scores and what the Admiral has learnt. Your stars, hunts and rank stay. This cannot be undone.
career_clear_yes = Forget them all
career_game_count = { $games ->
    [0] No finished game yet.
    [one] { $games } game. Click one to review it.
   *[other] { $games } games. Click one to review it.
}
career_row_number = #{ $number }
career_row_ending = { $ending ->
    [won] Won
    [lost] Lost
    [surrendered] Surrendered
   *[abandoned] Abandoned
}
career_row_rival = vs { $name }
career_row_hunt = Daily hunt
career_row_shots = { $shots ->
    [one] { $shots } shot
   *[other] { $shots } shots
}
career_row_accuracy = { $percent }% hit
# $game is the rules, the mission or the hunt.
career_row_assisted = { $game }, assisted
# Spoken. $columns is the whole row.
career_row = Review game { $columns }

## The high scores.

career_best_none = Beat the computer without a hint or the odds, and your best wins appear here.
career_best_about = Your best wins on each rule set, against each opponent. A game with a hint or the odds does not count here.
career_best_heading = { $rules }, against the { rank }
career_best = { $measure ->
    [time] Fastest
    [accuracy] Best aim
   *[shots] Fewest shots
}

## The names of figures, on the tabs for puzzles and voyages.

career_figure_solved = Solved
career_figure_unaided = With no hint
career_figure_streak = Day streak
career_figure_sailed = Sailed
career_figure_won = Won

## Voyages

career_tab_voyages = Voyages
career_no_voyages = Your best voyage with each flagship, at each danger, appears here.
career_start_voyage = Set out
career_resume_voyage = Sail on
career_best_voyages = Best voyages
career_latest_voyages = Latest voyages
career_voyage_best = { $won ->
    [yes] Won
   *[no] Stop { $stop }
}
