### Battleship solitaire: names, the log and errors. The hints are in puzzle_hints.ftl.

puzzle_name = Battleship solitaire
puzzle_numbered = Puzzle { $number }
puzzle_daily = Puzzle of { $date }
puzzle_lesson = Lesson { $number } of { $lessons }
puzzle_pasted = Shared puzzle
# $option is easy, normal, hard or expert.
puzzle_kind = { $size }, { option_word }
# $name is the line's letter or its number.
puzzle_line = { $is_row ->
    [yes] row { $name }
   *[no] column { $name }
}
puzzle_found = { $found } of { $ships } found
puzzle_hints = { $hints ->
    [0] no hints
    [one] { $hints } hint
   *[other] { $hints } hints
}
puzzle_count = { $solved } solved
about_level = { $option ->
    [easy] The totals and the given cells are enough.
    [normal] You also need to think about which ships are left.
    [hard] You also need to compare a ship's places, and try short what-ifs.
   *[expert] You also need longer what-ifs.
}

## The rules

puzzle_rule_fleet = A known fleet is hidden. Mark every ship cell to solve the puzzle.
puzzle_rule_totals = Each total counts the ship cells in its row or column.
puzzle_rule_apart = Ships never touch, not even at a corner.
puzzle_rule_reason = There is one solution, and reasoning finds it with no guess.
puzzle_rule_commands = { LETTERS() ->
    [columns] "mark b4 b5 ship" and "mark c1-c4 water" mark cells, "fill d" makes the rest of column d water, and "hint" explains a step.
   *[rows] "mark b4 b5 ship" and "mark c1-c4 water" mark cells, "fill d" makes the rest of row d water, and "hint" explains a step.
}

## The lessons

puzzle_lesson_title = { $number ->
    [1] The totals
    [2] The given cells
   *[3] The fleet
}
puzzle_lesson_start = { $number ->
    [1] Six ships are hidden here. Each total, at the right and below, counts the ship cells in its row or column. Mark what must be water, and the ships will show.
    [2] Ships never touch, not even at a corner. A cell with a folded corner is given. A pointed one is the end of a ship. One with four arrows is the middle of a ship, which runs either across or down.
   *[3] The totals will not be enough this time. Look at which ships are still to be found, and where they can lie.
}
puzzle_lesson_alone = { $number ->
    [1] Look for a line that has all its ship cells, or needs all that is open.
    [2] Your turn. Look for a line that has all its ship cells, or needs all that is open.
   *[3] Your turn. Use the totals, and mark water round each ship.
}

## The log

puzzle_begun = { $title }: { $kind }. The fleet is { $fleet }.
puzzle_resumed = Resumed: { $title }, { $kind }, { $found }.
puzzle_for_practice = This one is practice, and leaves your streak as it is.
puzzle_marked = { $mark ->
    [ship] Ship at { $cells }.
    [water] Water at { $cells }.
   *[off] No mark at { $cells }.
}
puzzle_many_cells = { $count } cells
puzzle_nothing_to_fill = That line has no open cell.
puzzle_undone = Undone.
puzzle_redone = Redone.
puzzle_cleared = Your marks are cleared. "undo" brings them back.
puzzle_rewound = { $moves ->
    [0] No mark is wrong, so nothing is undone.
    [one] { $moves } move is undone, and no mark is wrong now.
   *[other] { $moves } moves are undone, and no mark is wrong now.
}
puzzle_ship_found = A ship of { $length } is whole, from { $head }.
# $lines is a list of $count rows and columns.
puzzle_lines_broken = { $count ->
    [one] { $lines } can no longer meet its total.
   *[other] { $lines } can no longer meet their totals.
}
puzzle_clash = Those marks break a rule: ships never touch, and must match the fleet and the givens.
puzzle_checked = { $wrong ->
    [0] No mark is wrong.
    [one] { $wrong } mark is wrong.
   *[other] { $wrong } marks are wrong.
}
puzzle_offer_rewind = "rewind" goes back to before the first.
puzzle_hint_hidden = The hint is hidden.
puzzle_board_key = Key: # ship, ~ water, . open. Given: O a ship of one, < > ^ v an end, + a middle, @ any part, = water.
puzzle_board_left = Still to find: { $fleet }.
puzzle_solved = Solved in { $time }, with { puzzle_hints }.
puzzle_lesson_solved = Solved in { $time }
puzzle_solved_in_brief = Solved in { $time }, { puzzle_hints }
puzzle_new_best = New best time
puzzle_first_best = A time to beat
puzzle_best_is = Your best is { $time }
puzzle_repeat = Solved before
puzzle_hinted = Hints set no best time
puzzle_after = "puzzle" starts another, and "share" gives the result.
puzzle_shared = { puzzle_name }, { $kind }
puzzle_shared_daily = { puzzle_name } { $date }, { $kind }
puzzle_today = Today's puzzle is { $kind }
puzzle_today_solved = Today's puzzle is solved, in { $time } with { puzzle_hints }
puzzle_figures_heading = Puzzles: { puzzle_count }.
puzzle_figures = { $kind }: { puzzle_count }, { $hinted } with hints
puzzle_figures_best = best { $time }

## Errors, which follow "error:"

puzzle_none_on_view = that belongs to a puzzle: "puzzle" starts one
puzzle_on_view = that belongs to a battle, and a puzzle is in play: "new" starts a battle, and keeps the puzzle
puzzle_is_solved = this puzzle is solved: "puzzle" starts another
puzzle_given = { $cell } is given, and cannot be changed
puzzle_nothing_to_undo = there is nothing to undo: no cell has been marked
puzzle_nothing_to_redo = there is nothing to redo: no move has been undone
puzzle_nothing_to_clear = there is nothing to clear: no cell is marked
puzzle_no_solution = that puzzle has no solution: check that its id was copied whole
puzzle_several_solutions = that puzzle has several solutions, so it cannot be solved by reasoning: check that its id was copied whole
puzzle_too_hard = that puzzle leaves too much open: a search of { $tries } tries could not tell whether it has one solution
puzzle_elsewhere = that puzzle is open in another copy of the program: go on with it there, or "pause" it there first
puzzle_all_given = that puzzle gives every ship cell, so there is nothing to solve
puzzle_to_come = the puzzle for { $date } is still to come: today is { $today }
puzzle_none_on = there is no puzzle for { $date }: the first is that of { $first }
puzzle_no_such_lesson = there is no lesson { $number }: choose from 1 to { $lessons }
puzzle_nothing_to_share = the puzzle of { $date } is not solved yet: "puzzle daily { $typed }" plays it
puzzle_bad_size = { $input } is not a puzzle's size: choose from { $least } to { $most }
puzzle_not_a_line = { $input } is not a row or a column: give { LETTERS() ->
    [columns] a column's letter from a to { $letter }, or a row's number
   *[rows] a row's letter from a to { $letter }, or a column's number
} from 1 to { $number }
puzzle_not_in_line = { $one } and { $other } are not in one row or column, so no run of cells joins them

## Errors in an id

puzzle_id_missing = that is not a puzzle's id: one starts with its size and fleet, as in 6x6f3,3,2,1:
puzzle_id_seed = that is a random seed of Boats, which only Boats can read: copy its game id, the one with a colon
puzzle_id_no_totals = the id ends after its fleet: a colon and the totals must follow
puzzle_id_size = the id's grid has { $columns } columns and { $rows } rows: each must be from { $least } to { $most }
puzzle_id_long_ship = the id's fleet has a ship of { $length } cells: the longest that can be played has { $most }
puzzle_id_fleet = the id's longest ship has { $longest } cells, so its fleet needs a count for each length up to that: it has { $found }
puzzle_id_no_ships = the id's fleet has no ship
puzzle_id_many_ships = the id's fleet has over { $most } ships, the most that can be played
puzzle_id_number = the id has { $input } where a number belongs
puzzle_id_totals = the id needs { $wanted } totals, one for each column and row, and has { $found }
puzzle_id_total = the id's total for { puzzle_line } is more than the cells of that line
puzzle_id_letter = the id has { $input } among its cells: those are a to z, and W, S, T, B, L, R, C and V
puzzle_id_cells = the id has more cells than its grid
