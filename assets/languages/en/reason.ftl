### Why a game went as it did. $side is won or lost, for the player, against { rival }. At one screen
### it is named: $winner has then won, and { rival } has lost.

# $reason is one of the sentences below.
reason_in_log = Why: { $reason }

reason_hits = { $hits ->
    [one] { $hits } hit
   *[other] { $hits } hits
}
reason_ships_afloat = { $afloat ->
    [one] { $afloat } ship
   *[other] { $afloat } ships
}

## A battle that was cut short

reason_forfeit = { rival_title } broke the rules, and so forfeits the battle.
reason_cheated = { rival_title } broke the rules, so the defeat does not count.
reason_early_surrender = { $side ->
    [won] { rival_title } surrendered after { turn_count }, before the battle had taken shape.
    [lost] You gave up after { turn_count }, too soon to tell skill from luck.
   *[named] { rival_title } surrendered to { $winner } after { turn_count }, before the battle had taken shape.
}
# $afloat is the loser's ships, and $kept the winner's.
reason_surrender = { $side ->
    [won] { rival_title } surrendered with { reason_ships_afloat } still afloat, against your { $kept }.
    [lost] You surrendered with { reason_ships_afloat } still afloat, against { rival }'s { $kept }.
   *[named] { rival_title } surrendered with { reason_ships_afloat } still afloat, against { $winner }'s { $kept }.
}
reason_flagship = { $side ->
    [lost] Everything hung on your { ship }: { rival } found it with shot { $found }, and sank it with shot { $sunk }.
   *[won] Everything hung on { rival }'s { ship }: you found it with shot { $found }, and sank it with shot { $sunk }.
}
reason_held_out = You outlasted { rival }, whose { turn_count } ran out with { reason_ships_afloat } of yours still afloat.
reason_out_of_turns = { $mistakes ->
    [0] Your { turn_count } ran out with { reason_ships_afloat } still afloat, though you made no poor move.
    [one] Your { turn_count } ran out with { reason_ships_afloat } still afloat, after { $mistakes } poor move.
   *[other] Your { turn_count } ran out with { reason_ships_afloat } still afloat, after { $mistakes } poor moves.
}

## A battle that was fought out

reason_first_move = { $side ->
    [won] Firing first made the difference: { rival } was one hit from beating you.
    [lost] You were one hit from winning, but { rival } had fired first.
   *[named] { rival_title } was one hit from winning, but { $winner } had fired first.
}
reason_aim = { $side ->
    [won] You chose better shots, with a skill of { $better } to { rival }'s { $worse }.
    [lost] { rival_title } chose better shots, with a skill of { $better } to your { $worse }.
   *[named] { $winner } chose better shots, with a skill of { $better } to { rival }'s { $worse }.
}
reason_winners_luck = { $side ->
    [won] Luck was with you: your shots brought { reason_hits } more than their odds promised.
    [lost] Luck was with { rival }, whose shots brought { reason_hits } more than their odds promised.
   *[named] Luck was with { $winner }, whose shots brought { reason_hits } more than their odds promised.
}
reason_losers_luck = { $side ->
    [lost] Luck was against you: your shots brought { reason_hits } fewer than their odds promised.
   *[won] Luck was against { rival }, whose shots brought { reason_hits } fewer than their odds promised.
}
reason_neighbours = { $side ->
    [won] { rival_title }'s ships lay too close: you found { $ships } of them while firing round a hit on another.
    [lost] Your ships lay too close: { rival } found { $ships } of them while firing round a hit on another.
   *[named] { rival_title }'s ships lay too close: { $winner } found { $ships } of them while firing round a hit on another.
}
reason_last_ship = { $side ->
    [won] Your { ship } saved you: with all your other ships sunk, { rival } missed it { $shots } times in a row.
    [lost] { rival_title }'s { ship } stayed hidden: with all the other ships sunk, you missed it { $shots } times in a row.
   *[named] { $winner }'s { ship } stayed hidden: with all the other ships sunk, { rival } missed it { $shots } times in a row.
}
reason_hidden = { rival_title } hid where you tend to search late, and your shots brought { reason_hits } fewer than usual.
reason_firepower = { $side ->
    [won] You had more guns, and fired { $more } shots to { rival }'s { $fewer }.
    [lost] { rival_title } had more guns, and fired { $more } shots to your { $fewer }.
   *[named] { $winner } had more guns, and fired { $more } shots to { rival }'s { $fewer }.
}
reason_weapons = { $side ->
    [won] Your weapons did more, with { $more } hits to { rival }'s { $fewer }.
    [lost] { rival_title }'s weapons did more, with { $more } hits to your { $fewer }.
   *[named] { $winner }'s weapons did more, with { $more } hits to { rival }'s { $fewer }.
}
reason_finds = { $side ->
    [won] You had found every ship by shot { $shot }, when { rival } still had { $unfound } of yours to find.
    [lost] { rival_title } had found all your ships by shot { $shot }, when you still had { $unfound } to find.
   *[named] { $winner } had found every ship by shot { $shot }, when { rival } still had { $unfound } to find.
}
reason_margin = { $side ->
    [won] No one thing decided it: you finished first, with { rival } { reason_hits } short.
    [lost] No one thing decided it: { rival } finished first, with you { reason_hits } short.
   *[named] No one thing decided it: { $winner } finished first, with { rival } { reason_hits } short.
}

## Where nobody fires back

reason_gave_up = You gave up after { turn_count }, with { reason_ships_afloat } still afloat.
# With weapons, a move may be several shots or none.
reason_moves = { $armed ->
    [yes] { $moves } moves
   *[no] { $moves } shots
}
reason_mistakes = Your aim cost you most: { $mistakes } of your { reason_moves } were poor ones.
reason_good_aim = Good aim did it: { $good } of your { reason_moves } were among the best on offer.
reason_lucky = Luck helped: your shots brought { reason_hits } more than their odds promised.
reason_unlucky = Luck was against you: your shots brought { reason_hits } fewer than their odds promised.
reason_drought = { $misses ->
    [0] You never missed.
    [one] No one thing decided it, and you never missed twice in a row.
   *[other] No one thing decided it: your longest search took { $misses } misses in a row.
}
