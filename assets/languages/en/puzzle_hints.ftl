### The hints of Battleship solitaire. Each has a name, and a reason that is one sentence.
### $cells is a list of $count cells. A piece is ship cells that may not be a whole ship yet, as in a3–a5.

# The name, and then the reason.
puzzle_hint_line = { $name }. { $reason }

puzzle_step_full = { $total ->
    [0] An empty line
   *[other] A full line
}
puzzle_step_full_why = { $total ->
    [0] { puzzle_line } has a total of 0, so all of it is water.
    [one] { puzzle_line } already has its { $total } ship cell, so the rest of it is water.
   *[other] { puzzle_line } already has its { $total } ship cells, so the rest of it is water.
}

puzzle_step_needs_all = Just enough room
puzzle_step_needs_all_why = { $needs ->
    [one] { puzzle_line } still needs { $needs } ship cell and has only that one open, so { $cells } must be ship.
   *[other] { puzzle_line } still needs { $needs } ship cells and has only that many open, so { $cells } must be ship.
}

# What a given cell shows, by its letter in an id.
puzzle_given_part = { $given ->
    [W] water
    [S] a whole ship of one cell
    [T] the top end of a ship
    [B] the bottom end of a ship
    [L] the left end of a ship
    [R] the right end of a ship
    [C] the middle of a ship
   *[V] a part of a ship
}
puzzle_step_goes_on = An end goes on
puzzle_step_goes_on_why = The given at { $cell } is { puzzle_given_part }, so that ship goes on to { $cells }.
puzzle_step_given_water = Water round a given
puzzle_step_given_water_why = The given at { $cell } is { puzzle_given_part }, and ships never touch, so { puzzle_are_water }.
puzzle_are_water = { $count ->
    [one] { $cells } is water
   *[other] { $cells } are water
}

puzzle_step_corners = Clear corners
puzzle_step_corners_why = Nothing touches the ship at { $piece }, not even at a corner, so { puzzle_are_water }.

puzzle_step_middle = A middle goes both ways
puzzle_step_middle_blocked = { $way ->
    [horizontal] The given at { $cell } is the middle of a ship that has no room to run down, so it runs across, through { $cells }.
   *[vertical] The given at { $cell } is the middle of a ship that has no room to run across, so it runs down, through { $cells }.
}
puzzle_step_middle_joined = The given at { $cell } is the middle of a ship and has a ship cell on one side, so { $cells }, on the other side, is ship too.

puzzle_step_ends = As long as a ship can be
puzzle_step_ends_why = The ship at { $piece } is as long as the longest in the fleet, { $length }, so it ends there and { puzzle_are_water }.

puzzle_step_only_place = Only one place
puzzle_step_only_place_why = { $ships ->
    [one] The longest ship left, of { $length }, fits in only one place, so { $cells } must be ship.
   *[other] The { $ships } longest ships left, of { $length } each, fit in only { $ships } places, so { $cells } must be ship.
}

puzzle_step_cannot_grow = It cannot grow
puzzle_step_too_long_why = The longest ship left has a length of { $longest }, and a ship cell at { $cells } would make the piece at { $piece } longer than that.
puzzle_step_cannot_grow_why = None of the ships that are left fits over both the piece at { $piece } and { $cells }, with the totals and the marks as they are.

puzzle_step_no_room = Too little room
puzzle_step_gap_why = The shortest ship left has a length of { $shortest } and needs a larger gap, so { puzzle_are_water }.
puzzle_step_no_room_why = No ship of one cell is left, and a longer one on { $cell } would have no room or be too much for the total of row { $row } or column { $column }, so it is water.

puzzle_step_must_grow = It must grow
puzzle_step_must_grow_why = { $is_outgrown ->
    [yes] No ship of { $length } is left to find, so the piece at { $piece } must grow, and every ship that fits there covers { $cells }.
   *[no] The piece at { $piece } cannot end where it does, and every ship that fits there covers { $cells }.
}

puzzle_step_shared = Common to every place
puzzle_step_shared_why = { $ships ->
    [one] Every place that is left for the ship of { $length } covers { $cells }, which must be ship.
   *[other] The { $ships } ships of { $length } that are left have too few places unless they cover { $cells }, which must be ship.
}

puzzle_step_ruled_out = In the way of every place
puzzle_step_ruled_out_why = { $ships ->
    [one] Every place that is left for the ship of { $length } touches { $cells }, where there must then be water.
   *[other] A ship cell at { $cells } would leave too few places for the { $ships } ships of { $length } that are left, so there must be water.
}

puzzle_step_wrong = A wrong mark
puzzle_step_wrong_why = { $mark ->
    [ship] There is no ship at { $cell }, so take that mark off before you go on.
   *[water] There is no water at { $cell }, so take that mark off before you go on.
}

## A what-if, and its stages

puzzle_what_if = A what-if
# $mark is what the cell really is.
puzzle_what_if_why = { $mark ->
    [ship] Water at { $cell } would end in a contradiction, so it must be ship.
   *[water] A ship at { $cell } would end in a contradiction, so it must be water.
}
puzzle_what_if_too_long = A search of every way to go on shows that, in more steps than anyone could follow.
puzzle_suppose = { $mark ->
    [ship] Suppose that { $cell } were ship.
   *[water] Suppose that { $cell } were water.
}
puzzle_hence = { $mark ->
    [ship] So { $cell } cannot be water, and must be ship.
   *[water] So { $cell } cannot be ship, and must be water.
}
puzzle_fault_over = But now { puzzle_line } has more ship cells than its total.
puzzle_fault_short = But now { puzzle_line } has too few cells left to reach its total.
puzzle_fault_touching = But now the ship at { $cell } touches another at a corner.
puzzle_fault_middle = But now the given middle at { $cell } cannot have a ship cell on both sides.
puzzle_fault_too_many = But now there are more ships of { $length } than the fleet has.
puzzle_fault_no_place = { $places ->
    [0] But now a ship of { $length } is still to be found, and the marks and the totals leave it no place.
    [one] But now the ships of { $length } that are still to be found have only { $places } place between them.
   *[other] But now the ships of { $length } that are still to be found have only { $places } places, which is too few.
}
puzzle_fault_stranded = But now none of the ships that are left fits over the piece at { $cell }.
