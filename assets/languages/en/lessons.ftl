### What the coach teaches, and what the Admiral has noticed.

lesson_no_mistake = The coach has found no mistake in your latest games.
# A label for a kind of mistake. Where it begins a line, its first letter is raised.
lesson_mistake = { $mistake ->
    [left-wounded] left a wounded ship
    [beside-line] fired beside a known line
    [nothing-fits] fired where nothing fits
    [wrong-side] tried the unlikely side of a hit
    [left-contact] left a sonar contact
    [chased-wreck] fired round a ship that had sunk
    [left-ring] fired off the rings
    [missed-crossing] passed over a crossing of rings
    [wrong-part-of-ring] tried an unlikely part of a ring
    [next-to-miss] searched next to a miss
    [cramped] searched a cramped spot
    [on-the-edge] searched the edge too soon
   *[unlikely] passed over a far likelier cell
}
lesson_cure = { $mistake ->
    [left-wounded] After a hit, fire next to it until the ship sinks.
    [beside-line] Two hits in a row show how a ship lies: fire at an end of the line.
    [nothing-fits] Before you fire into a gap, check that a ship still afloat would fit there.
    [wrong-side] After a hit, first try the side that has most room for a ship.
    [left-contact] A contact is sure to hold a ship: search inside it first.
    [chased-wreck] Count a sunk ship's length back from its last hit: those hits need no following up.
    [left-ring] A ring is sure to hold a ship: search on it first.
    [missed-crossing] One ship can explain two rings: try where they cross.
    [wrong-part-of-ring] A ship on a ring points away from the miss, so try where it has most room.
    [next-to-miss] A miss makes its neighbours unlikely too. Leave gaps between your shots.
    [cramped] Few ships fit beside a wreck or a shore. Search open water first.
    [on-the-edge] Fewer ships can cover a cell on the edge. Search open water first.
   *[unlikely] Fire where the ships that are still afloat have most ways to lie.
}
lesson_title = { $times ->
    [1] { lesson_mistake }, once
   *[other] { lesson_mistake }, { $times } times
}
lesson_cost = On average, that gave up a { $points }% chance of a hit.
lesson_rate = { $unit ->
    [hits] { $rate } such shots for every 10 hits so far. More games will show the trend.
   *[shots] { $rate } times in 10 shots so far. More games will show the trend.
}
lesson_trend = { $trend ->
    [better] { $unit ->
        [hits] Getting better: { $now } such shots for every 10 hits in your last { $games } games, against { $then } before.
       *[shots] Getting better: { $now } times in 10 shots in your last { $games } games, against { $then } before.
    }
    [worse] { $unit ->
        [hits] Getting worse: { $now } such shots for every 10 hits in your last { $games } games, against { $then } before.
       *[shots] Getting worse: { $now } times in 10 shots in your last { $games } games, against { $then } before.
    }
   *[same] { $unit ->
        [hits] About the same: { $now } such shots for every 10 hits in your last { $games } games, against { $then } before.
       *[shots] About the same: { $now } times in 10 shots in your last { $games } games, against { $then } before.
    }
}
lesson_never_touch = You never let your ships touch.
lesson_seldom_touch = You seldom let your ships touch.
lesson_seldom_side_by_side = Your ships seldom touch, except at a corner.
lesson_huddle = You keep your ships close together.
lesson_edges = You like the edges.
lesson_middle = You keep away from the edges.
lesson_lying = { $way ->
    [horizontal] You mostly lay your ships across.
   *[vertical] You mostly lay your ships up and down.
}
lesson_region = { $ninth ->
    [0] You favour the top left of the grid.
    [1] You favour the top of the grid.
    [2] You favour the top right of the grid.
    [3] You favour the left of the grid.
    [4] You favour the centre of the grid.
    [5] You favour the right of the grid.
    [6] You favour the bottom left of the grid.
    [7] You favour the bottom of the grid.
   *[8] You favour the bottom right of the grid.
}
lesson_same_places = You use the same places again and again.
lesson_no_habit = No habit stands out in where you put your ships.
# $habits is whole sentences.
lesson_noticed = The Admiral had noticed: { $habits }
lesson_hid_on_purpose = The Admiral hid her fleet where you tend to search late.
lesson_no_games = Finish a battle, a mission or a hunt, and your habits appear here.
lesson_costliest = Your costliest habit: you { lesson_mistake }.
lesson_how_to_drill = "drill" deals five positions to practise on.
lesson_latest = Most lately, you { lesson_mistake }.
lesson_search = { $games ->
    [one] Where you search, from 0 (first) to 9 (last), over { $games } game:
   *[other] Where you search, from 0 (first) to 9 (last), over { $games } games:
}
