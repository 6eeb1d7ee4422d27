### A drill: $length positions, of which this is the $number. $chance and $best are per cent.

drill_headline = Drill { $number } of { $length }
drill_headline_over = Drill over: { $score } of { $length }
drill_question = { $is_own ->
    [yes] You once went wrong here. Find a better move.
   *[no] Few cells are worth a shot here. Find one.
}
# $question is the message above.
drill_begun = Drill, position { $number } of { $length }. { $question }
drill_terms = A good move with no hint scores a point, and "back" returns to your own game.
drill_right = Right: { $cell } had { $chance }%.
drill_right_volley = Right: that was a good volley.
drill_helped = A good move, but with help it scores no point.
drill_close = Close, but no point: { $cell } had { $chance }%, and { $best_cell } had { $best }%.
drill_wrong = Not yet: you { lesson_mistake }. { $cell } had { $chance }%, and { $best_cell } had { $best }%.
drill_score = { $score } of { $answered } right so far.
drill_no_score = A good move with no hint scores a point.
drill_ended = { $verdict ->
    [perfect] You scored { $score } of { $length }: a perfect drill.
    [good] You scored { $score } of { $length }: well read.
   *[more] You scored { $score } of { $length }: another drill will help.
}
drill_how_to_go_on = { $is_over ->
    [yes] "drill" deals another, and "back" returns to your own game.
   *[no] "drill" serves the next position.
}
drill_next = Next position
drill_again = Drill again
drill_stop = End drill
