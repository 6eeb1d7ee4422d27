### The first screen.

home_title = Battleship
home_motto = Find their fleet before they find yours.
home_quick_battle = Quick battle
home_against = vs { rank }
home_size = { $size }
home_custom = Custom battle
# The player's wins come first.
home_rematch = Rematch { $name }, { $wins }–{ $losses }
home_player = { $name }, { rank }
home_add_name = Add your name

## Today's hunt and puzzle

home_today = Today
home_hunt = Hunt
home_puzzle = Puzzle
home_todays_puzzle = Today's puzzle
home_new_hunt = New
home_new_puzzle = New
home_begun = Begun
home_hunt_begun = Under way, par { $par }
# Shots over or under par. One of the two is 0.
home_hunt_score = { $over ->
    [0] { $under ->
        [0] Par
       *[other] −{ $under }
    }
   *[other] +{ $over }
}

## The tiles, each with a short line

home_campaign = Campaign
home_campaign_start = Learn the game
home_puzzles_new = By reasoning alone
home_friend = With a friend
home_friend_where = Here or by network
home_career = Career
home_games_played = { $games ->
    [0] No games yet
    [one] { $games } game played
   *[other] { $games } games played
}
