### The screen of a puzzle, the screen that puzzles are chosen on, and their page of the career.

solitaire_level = Level
solitaire_time = Time
solitaire_minutes = { $minutes } min
solitaire_pause = Pause
solitaire_paused = Paused
solitaire_fleet = Fleet
solitaire_length = { $length ->
    [one] { $length } cell
   *[other] { $length } cells
}
solitaire_left = { $ships ->
    [0] all found
   *[other] { $ships } left
}
solitaire_rules = Rules
solitaire_given = Given: cannot be changed
solitaire_mark_with = Mark with
solitaire_tool = { $mark ->
    [ship] Ship
   *[water] Water
}
solitaire_by_click = Click
solitaire_by_right_click = Right-click
solitaire_more = More
solitaire_copy_id = Copy its id

## For a screen reader

solitaire_grid = The puzzle's grid
solitaire_cell = { $cell }, { $mark ->
    [ship] ship
    [water] water
   *[off] open
}
solitaire_given_cell = { $cell }, given: { puzzle_given_part }
solitaire_total = { puzzle_line }, total { $total }, { $state ->
    [met] met
    [broken] cannot be met
   *[unmet] { $marked } marked
}
solitaire_total_action = Marks the rest of the line as water

## The Lieutenant's card

solitaire_hint = Hint
solitaire_stuck = Stuck?
solitaire_stuck_note = A hint shows the simplest next step, and why it holds.
solitaire_ask = Ask for a hint
solitaire_show_me = Show me
solitaire_begin = Begin
solitaire_got_it = Got it
solitaire_fill_in = { $count ->
    [one] Fill it in
   *[other] Fill them in
}
solitaire_take_off = Take it off
solitaire_stage = { $stage } of { $stages }
solitaire_next = Next
solitaire_previous = Previous
solitaire_last = To the end
solitaire_former_places = The outlines are where it could lie before.
solitaire_checked = Checked
# In a lesson, after the reason.
solitaire_how_fill = Press the line's total to fill it with water.
solitaire_how_ship = { $count ->
    [one] Press the lit cell.
   *[other] Press each lit cell, or drag along them.
}
solitaire_how_water = { $has_touch ->
    [yes] Two taps mark water, or choose Water first.
   *[no] A right click marks water, and so do two clicks.
}

## The result

solitaire_solved = Solved!
solitaire_copied = Copied
solitaire_next_lesson = Next lesson
solitaire_lessons_done = Hints teach the rest

## Choosing a puzzle

puzzles_title = Puzzles
puzzles_continue = Continue
puzzles_learn = Learn it in three puzzles
puzzles_learn_note = Find a hidden fleet by reasoning alone. Each lesson shows you how.
puzzles_lesson = { $number }. { puzzle_lesson_title }
puzzles_lesson_done = Solved
puzzles_new = A new puzzle
puzzles_size = Size
puzzles_start = Start puzzle
puzzles_making = One moment…
puzzles_today = Today's puzzle
puzzles_today_note = The same for everyone, and harder from Monday to Sunday.
puzzles_play_today = Play today's
puzzles_play_again = Play it again
puzzles_day_unsolved = Not solved
# A weekday's first letter or two. Monday is 1.
puzzles_weekday = { $weekday ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}
puzzles_pasted = A friend's puzzle
puzzles_id_box = Paste its id
puzzles_open = Open

## The career

career_tab_puzzles = Puzzles
career_no_puzzles = You have solved no puzzle yet. Your best times will be here, for each size and level.
career_best_times = Best times with no hint
career_puzzles_solved = { $hinted ->
    [0] { puzzle_count }
   *[other] { puzzle_count }, { $hinted } with hints
}
career_latest_puzzles = Latest
