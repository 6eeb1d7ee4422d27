### The coach's hints, the odds, practice and notes. Words in quotes are commands, and stay English.

advice_volley = Try { $cells }.
advice_volley_follows_up = This volley follows up the hits on ships still afloat.
advice_volley_doubts = This volley follows up a hit whose ship may still be afloat.
advice_volley_searches = This volley searches where ships have room.
advice_volley_on_rings = This volley starts on a ring, which is sure to hold a ship.
advice_volley_searches_first = This volley searches for new ships first, as a wounded one can be finished later.
# $chance is an advice_chance message.
advice_volley_brings = It brings { $hits } hits on average, and its likeliest shot has a chance of { $chance }.
advice_certain = At { $cell } the chance of a hit is 100%: nothing else explains the shots so far.
advice_follow_up = Try { $cell }, beside the hit at { $hit }, whose ship is still afloat.
advice_doubt = Try { $cell }, beside the hit at { $hit }, whose ship may still be afloat.
advice_contact = Try { $cell }, inside the sonar contact.
advice_ring = Try { $cell }, on the ring of the miss at { $miss }.
advice_crossing = Try { $cell }, where the rings of { $one } and { $other } cross.
advice_search = With no hit to follow up, try { $cell }, where ships have room.
advice_search_first = Try { $cell }, where a ship has room, though it is not beside a hit.
advice_highest = The chance of a hit is { $chance }, as high as anywhere.
advice_near_highest = The chance of a hit is { $chance }, close to the highest.
advice_planned = The chance of a hit is { $chance }. The highest is { $best }, but this cell is chosen with the later shots in mind.
advice_chance_slight = under 1%
advice_chance_near_certain = over 99%
advice_chance = { $exact ->
    [yes] { $points }%
   *[no] about { $points }%
}
# "It" is each cell's chance.
advice_odds_exact = It is exact.
advice_odds_close = It is an estimate, good to 2 points.
advice_odds_rough = It is a rough estimate, as the grid is crowded.
# In --text, under the figures.
advice_odds_above = That is each cell's chance of holding a ship, per cent.
advice_odds_shown = Gold cells are the likeliest to hold a ship, in per cent. Point at any other for its chance.

## Practice, drills and notes

advice_practice = { $fresh ->
    [yes] Practice: { name_of_game }, from before your shot { $shot }, against a new fleet that fits your shots. It counts for nothing, and "back" returns to your own game.
   *[no] Practice: { name_of_game }, from before your shot { $shot }. It counts for nothing, and "back" returns to your own game.
}
# What the player has pencilled on a cell.
advice_note = { $note ->
    [water] water
   *[ship] a ship
}
advice_noted = Noted { $cell } as { advice_note }.
advice_note_erased = There is no note on { $cell } now.
advice_no_notes = You have no notes. "note b4" makes one.
advice_notes = Noted as { advice_note }: { $cells }.
