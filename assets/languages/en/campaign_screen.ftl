### The campaign's chart, a mission's briefing, and the ending.

chart_title = Campaign
chart_chapter = CHAPTER { $number }
chart_chapter_stars = { $stars } of { $most } ★
chart_chapter_spoken = Chapter { $number }, { $title }: { $stars } of { $most } stars

## Spoken for a stop on the route.

chart_stop = Mission { $number }, { $title }, { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
chart_stop_locked = Mission { $number }, { $title }, locked

## The briefing.

chart_to_briefing = Briefing: { $title }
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
# Spoken for an officer and their bubble.
chart_speech = { rank }: { $words }

## The ending.

# Spoken for the picture.
chart_won_spoken = { $title } { $stars }.
chart_to_voyage = On to the voyage
chart_to_chart = Back to the chart
