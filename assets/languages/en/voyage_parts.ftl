### What the files in assets/voyage name: `voyage-NAME`, and its one sentence in `voyage-NAME-about`.
### $figure and $times come from those files. A step is along a row or a column.

## Seas

voyage-reefs = Coral Reefs
voyage-fjords = Cold Fjords
voyage-storm = The Night Storm

## Flagships

voyage-resolute = Resolute
voyage-kestrel = Kestrel
voyage-bulwark = Bulwark

## Doctrines

voyage-abreast-about = Every ship lies the same way: all across, or all down.
voyage-abreast-advice = One ship shows how they all lie.
voyage-edge-about = Every ship has a cell on the edge of the grid.
voyage-edge-advice = Search the rim first.
voyage-offshore-about = No ship has a cell on the edge of the grid.
voyage-offshore-advice = Waste no shot on the rim.
voyage-dispersed-about = No two ships come within { $figure } steps of each other.
voyage-dispersed-advice = Search far from each wreck.
voyage-escort-about = Every shorter ship comes within { $figure } steps of the longest.
voyage-escort-advice = Find one, and the rest are near.
voyage-echelon-about = { LETTERS() ->
    [columns] No two ships share a column.
   *[rows] No two ships share a row.
}
voyage-echelon-advice = { LETTERS() ->
    [columns] A wreck clears its columns.
   *[rows] A wreck clears its rows.
}
voyage-athwart-about = Every shorter ship lies at right angles to the longest.
voyage-athwart-advice = One ship shows how the rest lie.
voyage-anchored-about = Every ship has a cell that shares a side with land.
voyage-anchored-advice = Follow the shore.
voyage-lanes-about = { LETTERS() ->
    [columns] Every ship lies along column A, C, E and so on, or along an odd row.
   *[rows] Every ship lies along row A, C, E and so on, or along an odd column.
}
voyage-lanes-advice = Search where the lanes cross.
voyage-blockade-about = Every ship has a cell on one of the grid's two diagonals.
voyage-blockade-advice = Fire along the diagonals.

## Hazards

voyage-fog = Fog
voyage-fog-about = A miss tells only whether a ship is right beside it.
voyage-gunship = Gunship
voyage-gunship-about = Each miss costs 1 more hull until the longest ship sinks.
voyage-jammer = Jammer
voyage-jammer-about = Misses tell no range until a ship sinks.
voyage-deeps = Deep water
voyage-deeps-about = A miss tells its range only in the two outer rows and columns on each side.
voyage-minefield = Minefield
voyage-minefield-about = { LETTERS() ->
    [columns] A miss in column B, D, F and so on costs 1 more hull.
   *[rows] A miss in row B, D, F and so on costs 1 more hull.
}
voyage-crossfire = Crossfire
voyage-crossfire-about = A miss straight after a miss costs 1 more hull.

## Refits

voyage-spotter = Spotter
voyage-spotter-about = Every hit shows which way its ship lies.
voyage-radar = Radar
voyage-radar-about = Each hunt's first shot counts the ship cells in its row and its column.
voyage-compass = Compass
voyage-compass-about = Twice a hunt, a miss at range { $figure } or more shows which quarters of its ring hold a ship.
voyage-salvage = Salvage
voyage-salvage-about = Once a hunt, sinking a ship with no miss since its first hit repairs { $figure } hull.
voyage-plating = Plating
voyage-plating-about = Once a hunt, a miss straight after a sinking is free.
voyage-flotsam = Flotsam
voyage-flotsam-about = Each hunt's first { $times } sinkings tell the range from their last hit.
voyage-buoys = Buoys
voyage-buoys-about = Each hunt starts with the ranges from two opposite corners.
voyage-searchlight = Searchlight
voyage-searchlight-about = A miss at range 1 shows which cells beside it hold a ship.
voyage-plotter = Plotter
voyage-plotter-about = A shot that hits where two rings cross repairs { $figure } hull.
voyage-standoff = Long gun
voyage-standoff-about = Once a hunt, a miss at range { $figure } or more is free.
voyage-pilot = Pilot
voyage-pilot-about = Once a hunt, a miss on the edge of the grid is free.
voyage-leadline = Lead line
voyage-leadline-about = { LETTERS() ->
    [columns] Each hunt's first { $times } misses count the ship cells in their rows.
   *[rows] Each hunt's first { $times } misses count the ship cells in their columns.
}
voyage-codebook = Codebook
voyage-codebook-about = { LETTERS() ->
    [columns] When one ship is left, the ship cells in every column are counted.
   *[rows] When one ship is left, the ship cells in every row are counted.
}
voyage-ricochet = Ricochet
voyage-ricochet-about = { LETTERS() ->
    [columns] A miss skips on to the bottom corner of its ring, as a free shot.
   *[rows] A miss skips on to the right-hand corner of its ring, as a free shot.
}
voyage-ambush = Ambush
voyage-ambush-about = A hunt's first hit repairs { $figure } hull, if you have missed no more than once.
voyage-magazine = Magazine
voyage-magazine-about = If you have no broadside when a hunt starts, you get one.
voyage-divers = Divers
voyage-divers-about = Each hunt's first { $times } sinkings show all within { $figure } steps of their last hit.
voyage-trophy = Trophy
voyage-trophy-about = Sinking the longest ship before any other repairs { $figure } hull.

## Dangers

voyage-harbours = Safe harbours
voyage-harbours-about = Beating an officer repairs { $figure } hull.
voyage-wary = Wary officers
voyage-wary-about = Every officer's stop has a hazard.
voyage-escorts = Escorts
voyage-escorts-about = Every fleet has another ship of { $figure } cells.
voyage-blockaded = Closed harbours
voyage-blockaded-about = Beating an officer repairs nothing.
voyage-last-stand = Last stand
voyage-last-stand-about = Each miss costs 1 more hull once only { $figure } ships are left.
