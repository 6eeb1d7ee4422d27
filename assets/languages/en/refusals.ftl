### Moves that the rules refuse: first each cause, then each remedy. They are written as errors.ftl says.

refusal_grid_range = { LETTERS() ->
    [columns] columns are a to { $letter } and rows 1 to { $number }
   *[rows] rows are a to { $letter } and columns 1 to { $number }
}
refusal_off_grid = { $cell } is off the grid
# $placed is the message ship_placed.
refusal_sticks_out = { $placed } would stick out of the grid
refusal_aground = { $placed } would run aground at { $land }
refusal_crosses = { $placed } would cross { ship_placed }
refusal_touches = { $placed } would touch { ship_placed }
refusal_not_in_fleet = this fleet has no { ship }
refusal_none_left = no { ship } is left to place
refusal_no_ship_at = no ship of yours covers { $cell }
refusal_incomplete = the fleet is not complete
refusal_no_room = found no room for { $ships }
refusal_already_fired = { $cell } has been fired at already
refusal_land = { $cell } is land
refusal_known_empty = { $cell } lies beside a sunk ship, so it is empty
refusal_found_empty = { $cell } is known to be empty
refusal_guns_only = these rules have no weapons
refusal_not_carried = this fleet has no { ship } to carry the { weapon }
refusal_weapon_lost = the { weapon } went down with your { ship }
refusal_too_little_charge = the { weapon } takes { $price } charge, and you have { $charge }
refusal_torpedo_misfit = a torpedo must enter at the edge and head into the grid
refusal_misfit = a { weapon } at { $cell } would stick out of the grid
refusal_nothing_in_reach = a { weapon } at { $cell } would reach no cell that can be fired at
refusal_repeated = { $cell } is in the volley twice
refusal_wrong_volley = { $due ->
    [one] this turn takes { $due } shot, not { $given }
   *[other] this turn takes { $due } shots, not { $given }
}
refusal_out_of_turn = that is out of turn
refusal_wrong_cells = the report is not about the cells that were fired at
refusal_impossible = no fleet could give that answer for { $cell }
refusal_over = the battle is over
# $range is the message refusal_grid_range.
refusal_sticks_out_remedy = { $length ->
    [one] it is { $length } cell long, and { $range }
   *[other] it is { $length } cells long, and { $range }
}
refusal_aground_remedy = keep it on water
refusal_crosses_remedy = move one of them
refusal_touches_remedy = these rules keep ships apart, even at corners
refusal_not_in_fleet_remedy = it has { $ships }
refusal_none_left_remedy = move or remove one that is on the grid
refusal_no_ship_at_remedy = "list" shows where they are
refusal_incomplete_remedy = place { $ships }
refusal_no_room_remedy = move or remove a ship, or clear the grid
refusal_cell_remedy = choose another cell
refusal_guns_only_remedy = "init 10 classic alternate arsenal" starts a game with weapons
refusal_weapon_remedy = use another weapon, or a plain shot
refusal_too_little_charge_remedy = each plain miss, and each hit that you take, earns one
refusal_torpedo_misfit_remedy = name an edge cell, as in "torpedo c1"
refusal_misfit_remedy = aim further in
refusal_land_remedy = fire at water
refusal_repeated_remedy = name each cell once
refusal_wrong_volley_remedy = { $due ->
    [1] name one cell
   *[other] name all the cells on one line, with spaces between
}
refusal_over_remedy = "new" starts another
