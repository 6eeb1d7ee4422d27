### What is wrong with typed words, as errors.ftl says to write it. $input is what was typed, in quotes.

typing_no_size = the rules need a size from 6 to 15, as in "10 classic"
typing_bad_size = { LETTERS() ->
    [columns] { $input } is not a grid size: choose from 6 to 15, or columns and rows as in 10x14
   *[rows] { $input } is not a grid size: choose from 6 to 15, or rows and columns as in 10x14
}
typing_unknown_rule = { $input } is not a rule: choose from { $words }
typing_conflict = { $one } and { $other } cannot both apply: choose one
typing_no_ships = the fleet has no ships: give their lengths, as in fleet/4-3-2-1
typing_too_many_ships = a fleet has at most { $most } ships, not { $ships }
typing_bad_length = { $input } is not a ship's length: give each from 1 to { $most }, as in fleet/4-3-2-1
typing_crowded = { $ships ->
    [one] { $ships } ship
   *[other] { $ships } ships
} of { $cells } cells in all cannot be fitted on { $islands ->
    [yes] { $apart ->
        [yes] { $size } with islands, kept apart
       *[no] { $size } with islands
    }
   *[no] { $apart ->
        [yes] { $size }, kept apart
       *[no] { $size }
    }
}
typing_crowded_remedy = take ships away, or choose a larger grid
typing_too_small = the { option_word } fleet needs a grid of at least { $least } × { $least } or as many cells, not { $size }
typing_too_large = the original fleet is for grids of up to 10 × 10, not { $size }: choose classic, russian or your own
typing_bad_volley = { $input } is not the size of a salvo: give 2 to 9 shots, as in salvo/3
typing_unreadable_ship = { $input } is not a ship: write its head, h or v, and length, as in a1h5
typing_extra_ship = { $input } is not a ship that this fleet has left: the fleet is { $ships }
typing_long_name = { $input } is over { $most } characters: shorten it
typing_not_a_name = { $input } is not a name: use 1 to { $most } visible characters
typing_not_a_tag = { $input } is not a tag: use letters and digits only
typing_use_as_in = use "{ $syntax }", as in "{ $example }"
typing_use = use "{ $syntax }"
# A part of a command.
typing_part = { $part ->
    [action] the action
    [cell] the cell
    [file] the file's name
    [line] the row or column
    [mark] the mark (ship, water or off)
    [name] the name
    [number] the number
    [orientation] the orientation
    [ship] the ship's name
    [store] the store
    [text] the text
   *[value] the value
}
typing_long_line = the line is over { $most } characters: shorten it
typing_near_command = { $input } is not a command: did you mean "{ $name }"?
typing_not_a_command = { $input } is not a command: "help" lists them
typing_init_or_shot = "i { $number }" could be a new game or a shot: type "init { $number }" or "shoot i{ $number }"
typing_missing = { typing_part } is missing
typing_twice = { typing_part } is given twice
typing_unexpected = { $input } does not belong here
typing_not_a_number = { $input } is not a number from 1 up
# $range is the message refusal_grid_range.
typing_not_a_cell = { LETTERS() ->
    [columns] { $input } is not a cell: write a column and a row, as in b4; { $range }
   *[rows] { $input } is not a cell: write a row and a column, as in b4; { $range }
}
# The letter is neither Latin nor one of language-letters.
typing_not_latin = the letter in { $input } is not a Latin one: switch the keyboard layout, and type the cell again
typing_off_grid = { $input } is off the grid
typing_not_a_ship = { $input } is not a ship: this fleet has { $ships }
typing_not_an_orientation = { $input } is not an orientation: use h or v
typing_not_a_heading = { $input } is not a heading: use n, e, s or w
typing_two_headings = from a corner a torpedo can run two ways: type "{ $one }" or "{ $other }"
typing_wrong_ends = { $length ->
    [one] { $one } and { $other } cannot be the ends of the { ship }: it is { $length } cell long, across or down
   *[other] { $one } and { $other } cannot be the ends of the { ship }: it is { $length } cells long, across or down
}
typing_not_an_opponent = { $input } is not an opponent: choose from { $words }, or play a person with "versus NAME"
typing_not_a_setting = { $input } is not a setting: choose from { $words }
typing_bad_value = { $setting } cannot be { $input }: choose { $allowed }
typing_not_a_relay = { $input } is not a relay: choose default, off, or an address such as https://relay.example.org
typing_not_a_date = { $input } is not a date: write the year, month and day, as in 2026-12-01
typing_not_a_port = { $input } is not a port: choose from 1 to 65535
typing_long_chat = a line of chat has at most { $most } characters: shorten it
typing_unconfirmed = this would forget every finished game: type "history clear confirm" to do so
