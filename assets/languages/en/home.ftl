### The first screen.

home_title = Battleship
home_motto = Find their fleet before they find yours.
home_quick_battle = Quick battle
home_against = vs { rank }
home_player = { $name }, { rank }

## The tiles, each with two short lines

home_campaign = Campaign
home_campaign_start = { $missions ->
    [one] { $missions } mission. Start here
   *[other] { $missions } missions. Start here
}
home_campaign_next = mission { $next } next
home_hunt = Today's hunt
home_hunt_begun = Under way, par { $par }
home_hunt_short = { $size }, par { $par }
home_voyage_new = New seas each time
home_puzzles_new = By reasoning alone
home_puzzle_waits = Today's is waiting
home_friend = Two players
home_friend_here = At one screen
home_friend_away = Over a network
home_custom = Custom battle
home_custom_rules = Your own rules
home_custom_opponents = Five opponents
home_career = Career
home_record = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
} in { $battles ->
    [one] { $battles } battle
   *[other] { $battles } battles
}
home_no_record = No battle yet
home_career_reviews = Records and reviews
