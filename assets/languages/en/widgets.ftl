### Parts that many screens share.

# Leaves a screen.
widget_back = Back
widget_cancel = Cancel
# Spoken for a mission's goal. $figure is what the goal is judged on.
widget_goal = { $earned ->
    [yes] Star
   *[no] No star
}: { $goal }
widget_goal_with_figure = { widget_goal } ({ $figure })

## Spoken for charts.

widget_bars = { $title }. { $pairs }
widget_bar_pair = { $name }: { $first_name } { $first }, { $second_name } { $second }
widget_line = { $title }, ending at { $end }
widget_lines = { $title }, ending at { $first } and { $second }

## The menu of a text box.

# Spoken.
widget_clipboard = Clipboard
widget_cut = Cut
widget_copy = Copy
widget_paste = Paste
widget_more = More
# One key of a shortcut.
widget_key = { $key ->
    [Ctrl] Ctrl
    [Enter] Enter
    [Comma] Comma
    [Minus] Minus
    [Plus] Plus
   *[other] { $key }
}
