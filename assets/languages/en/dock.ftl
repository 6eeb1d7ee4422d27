### Deploying a fleet. The dock holds the ships that are still to be placed.

dock_title = Dock
# Beside the title.
dock_waiting = { $count ->
    [0] empty
   *[other] { $count } to place
}
dock_length = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}
# What a screen reader calls a ship in the dock.
dock_ship = Dock, { ship }
dock_weapons = Ships carry weapons, and a weapon sinks with its ship.
# Under the player's name.
dock_placed = { $placed } of { $count } placed

## Over a ship in the hand: why it cannot be dropped there.

dock_aground = Runs aground
dock_crosses = Crosses the { ship }
dock_touches = Touches the { ship }
dock_sticks_out = Sticks out of the grid
