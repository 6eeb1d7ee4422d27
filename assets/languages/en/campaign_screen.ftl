### The campaign's chart, and a mission's briefing.

chart_title = Campaign
# On the compass.
chart_north = N
chart_chapter = CHAPTER { $number }
chart_chapter_stars = { $stars } of { $most } ★

## Spoken for a stop on the route.

chart_stop = Mission { $number }, { $title }, { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
chart_stop_locked = Mission { $number }, { $title }, locked

## The briefing.

chart_mission = { $chapter } · Mission { $number }
chart_resume = Resume
chart_win_first = Win mission { $number } first
chart_set_sail = Set sail
chart_own_fleet = Your fleet
chart_enemy_fleet = Enemy fleet
# Spoken. $fleet is one of the two headings above.
chart_fleet = { $fleet }: { $ships }
# Spoken for the map and the opponent.
chart_map = { $size }, { $rival }
# The size of a mission's grid, beside its map.
chart_grid = { $size }
