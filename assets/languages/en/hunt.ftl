### The daily hunt. Par is the number of shots that the Admiral needs on average.

# The next three may follow this one, as items of a list.
hunt_rules = { $ships ->
    [one] { $size }, { $ships } ship
   *[other] { $size }, { $ships } ships
}
hunt_islands = islands
hunt_apart = apart
hunt_salvos = salvos
hunt_under_par = { $shots } under par
hunt_at_par = level with par
hunt_over_par = { $shots } over par
# This message or the next is the $score of those below.
hunt_score = { $shots ->
    [one] { $assisted ->
        [yes] { $shots } shot, { $against_par }, assisted
       *[no] { $shots } shot, { $against_par }
    }
   *[other] { $assisted ->
        [yes] { $shots } shots, { $against_par }, assisted
       *[no] { $shots } shots, { $against_par }
    }
}
hunt_given_up = { $shots ->
    [one] { $assisted ->
        [yes] given up after { $shots } shot, assisted
       *[no] given up after { $shots } shot
    }
   *[other] { $assisted ->
        [yes] given up after { $shots } shots, assisted
       *[no] given up after { $shots } shots
    }
}
hunt_streak = { $days ->
    [0] No streak yet
   *[other] { $days }-day streak
}
hunt_no_return_fire = Nobody fires back.
hunt_volley = { $shots ->
    [one] Fire { $shots } shot at once.
   *[other] Fire { $shots } shots at once.
}
hunt_begins = { $counts ->
    [yes] The hunt of { $date } begins: { $rules }, par { $par }. This try counts.
   *[no] The hunt of { $date } begins: { $rules }, par { $par }. This try is practice.
}
hunt_ended = Your hunt: { $score }.
hunt_streak_kept = { $days ->
    [0] You have no streak yet.
   *[other] You have a { $days }-day streak.
}
hunt_next_is_practice = Another try is practice.
hunt_was_practice = It was practice.
hunt_how_to_share = "share" gives a result to paste.
# The first two lines of a result to paste.
hunt_shared = { $counts ->
    [yes] Battleship hunt { $date }
   *[no] Battleship hunt { $date } (practice)
}
hunt_shared_score = Par { $par }: { $score }
# After a puzzle's row of squares, in a result to paste.
share_level = Level { $level } of { $levels }
hunt_unplayed = { $rules }, par { $par }
hunt_today = { $streak }. Today, { $today }: { $score }.
