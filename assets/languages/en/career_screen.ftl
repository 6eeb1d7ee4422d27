### The career: its charts, the list of games, and the high scores.

career_title = Career
career_tab_overview = Overview
career_tab_games = Games
career_tab_high_scores = High scores
career_reading = Reading your games…

## The overview.

career_empty = Finish a battle against the computer, won or lost, and your figures and charts appear here. Missions and hunts are under Games.
career_people = Head to head
career_person = Against { $name }: { $wins } won, { $losses } lost
career_tile_finished = Finished
career_tile_won = Won
career_tile_lost = Lost
career_tile_accuracy = Accuracy
career_tile_percent = { $percent }%
career_tile_streak = Streak
career_tile_best_streak = Best streak

career_chart_empty = Nothing to show yet.
career_grading = Grading your latest games…
career_by_opponent = By opponent
career_legend_won = Won
career_legend_lost = Lost
# Spoken before a number of games.
career_bar_won = won
# Spoken before a number of games.
career_bar_lost = lost
career_chart_accuracy = Accuracy
career_chart_accuracy_about = Per cent, oldest first, on { $rules }.
career_chart_shots = Shots to win
career_chart_shots_about = Oldest first, on { $rules }.
career_chart_skill = Skill
career_chart_skill_about = How well you aimed, out of 100, oldest first.

career_habit = Your costliest habit
career_drill = Drill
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

## Voyages

career_tab_voyages = Voyages
career_no_voyages = Your best voyage with each flagship, at each danger, appears here.
career_start_voyage = Set out
career_best_voyages = Best voyages
career_latest_voyages = Latest voyages
career_voyage_best = { $won ->
    [yes] Won
   *[no] Stop { $stop }
}
