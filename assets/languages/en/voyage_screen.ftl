### The screens of a voyage.

sailing_hull = Hull { $hull } of { $most }
sailing_flagship = Your flagship
sailing_surrender = The voyage ends here, and counts as lost.

## The chart

sailing_sea = { $cleared ->
    [yes] Sea { $number } · cleared
   *[no] Sea { $number }
}
sailing_sea_before = The sea before
sailing_sea_after = The next sea
sailing_harbour_label = Harbour
sailing_here = You are here
sailing_harbour = Harbour: your flagship, danger and code
sailing_place = Stop { $number }, { $name }
sailing_legend = { $kind ->
    [dock] Large repair
    [workshop] More refits
   *[depot] More stores
}
sailing_legend_hazard = Hazard

## A stop

sailing_tab = { $number } { $name }
sailing_sail = Sail here
sailing_next_stop = Choose a stop
sailing_doctrine = Doctrine
sailing_bounty = Bounty: { $stores }
sailing_rewards = Win, and take one
sailing_last_stop = Win here, and the voyage is won.

## The harbour

sailing_code = Code
sailing_copy_code = Copy
sailing_code_about = A friend with this code sails the same seas.
sailing_friends_code = A friend's code
sailing_use_code = Use

## A reward

sailing_hunt_won = Hunt won
sailing_choose_reward = Choose one reward
sailing_take = Take { $number }: { $reward }
sailing_kind_repair = Now
sailing_kind_refit = Refit
sailing_kind_stores = Stores
sailing_repair = { $gain ->
    [0] Your hull is whole already.
   *[other] Your hull goes from { $from } to { $to }, at once.
}

## A hunt

sailing_price = { $even ->
    [yes] The next miss costs { $most }
   *[no] The next miss costs { $least } to { $most }
}
sailing_officers_doctrine = The { rank }'s doctrine
sailing_hazard_ended = { $hazard }: silenced.
sailing_enemy_fleet = Enemy fleet
sailing_kit = Stores and refits
sailing_times_left = { $left ->
    [0] It is spent for this hunt.
    [one] It can work once more in this hunt.
   *[other] It can work { $left } more times in this hunt.
}
# Tags on a shot. A $short one has room for two characters.
sailing_free = { $short ->
    [yes] 0
   *[no] free
}
sailing_gained = { $short ->
    [yes] +{ $hull }
   *[no] +{ $hull } hull
}
sailing_paid = { $short ->
    [yes] −{ $hull }
   *[no] −{ $hull } hull
}
sailing_legend_range = Steps to the nearest unhit ship cell
sailing_legend_water = Any nearer: known water
sailing_legend_crossing = Two rings cross here

## The review and the end

sailing_grading = Grading the shots…
sailing_move = Move { $number } of { $moves }
sailing_move_before = Previous move
sailing_move_after = Next move
sailing_ended = { $won ->
    [yes] Voyage won
   *[no] Voyage over
}
sailing_account = Where the hull went. Press a stop to review it
sailing_next_danger = Danger { $danger }
