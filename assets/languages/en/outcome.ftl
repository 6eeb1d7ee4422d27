### The beginning and the end of a battle. $time is like 4:07.

outcome_begins_at_one_screen = The battle begins with both fleets hidden, and { $name } fires first.
outcome_begins = { $you_open ->
    [yes] The battle with { rival } begins, and you fire first.
   *[no] The battle with { rival } begins, and the enemy fires first.
}
outcome_you_lead = You lead { $more }–{ $fewer }.
outcome_you_trail = You trail { $fewer }–{ $more }.
outcome_leads = { $name } leads { $more }–{ $fewer }.
outcome_level = The score is { $wins }–{ $wins }.
outcome_sank_flagship = You sank { rival }'s { ship }, and the rest strike their colours.
outcome_lost_flagship = Your { ship } is sunk, and the mission with it.
outcome_held_out = You held out against { rival } to the end.
outcome_out_of_turns = The enemy gets away after your { turn_count }.
outcome_gave_up = You gave up after { turn_count }.
outcome_sank_all = You sank every ship with { turn_count } in { $time }.
outcome_took_over = You sank { rival }'s fleet with { turn_count } of your own in { $time }.
outcome_one_surrendered = After { $time }, { $loser } surrendered to { $victor }.
outcome_one_sank = { $shots ->
    [one] With { $shots } shot in { $time }, { $victor } sank { $loser }'s fleet.
   *[other] With { $shots } shots in { $time }, { $victor } sank { $loser }'s fleet.
}
outcome_forfeit = After { $time }, { rival } forfeits the battle.
outcome_rival_surrendered = After { $time }, { rival } surrendered.
outcome_you_sank = { $shots ->
    [one] You sank { rival }'s fleet with { $shots } shot in { $time }.
   *[other] You sank { rival }'s fleet with { $shots } shots in { $time }.
}
outcome_you_surrendered = You surrendered to { rival } after { $time }.
outcome_rival_sank = { $shots ->
    [one] { rival_title } sank your fleet with { $shots } shot in { $time }.
   *[other] { rival_title } sank your fleet with { $shots } shots in { $time }.
}
outcome_winner = The winner is { $name }!
outcome_result = { $won ->
    [yes] You win!
   *[no] You lose.
}
# In --text, after the enemy's fleet.
outcome_seal_matches = That matches the seal from the start: the enemy's ships never moved.
outcome_fair = The enemy's fleet matches its seal from the start: its ships never moved.
# In --text, after "warning: ".
outcome_seal_differs = that does not match the seal from the start.
outcome_unfair = The enemy's fleet does not match its seal from the start.
outcome_accuracy = Your accuracy was { $now }%.
outcome_accuracy_same = Your accuracy was { $now }%, the same as in your previous game on these rules.
outcome_accuracy_changed = { $is_up ->
    [yes] Your accuracy was { $now }%, up from { $before }% in your previous game on these rules.
   *[no] Your accuracy was { $now }%, down from { $before }% in your previous game on these rules.
}
