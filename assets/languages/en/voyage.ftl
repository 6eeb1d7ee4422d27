### The voyage: its log, its lists and its errors. Hull is what a miss costs. A ring is the cells at a miss's range.

voyage_title = Voyage
voyage_danger = danger { $danger }
voyage_hull = Hull { $hull }
voyage_stop_of = stop { $stop } of { $stops }
voyage_explained = { $name }: { $sentence }
voyage_stop_kind = { $kind ->
    [dock] Dock
    [workshop] Workshop
   *[depot] Depot
}
voyage_waters = { $islands ->
    [yes] { $size } with islands, ships of { $lengths }
   *[no] { $size }, ships of { $lengths }
}
voyage_doctrine = Doctrine: { $sentence }
voyage_hazard = Hazard, { $hazard }
voyage_bounty = Bounty, { $stores }
voyage_reward = Reward, { $reward }
voyage_store = { $store ->
    [barrage] Barrage
    [strike] Strike
    [torpedo] Torpedo
    [broadside] Broadside
    [sonar] Sonar
   *[count] Count
}
voyage_supply = { voyage_store } × { $count }
voyage_count_about = Counts the ship cells in one row or column.
voyage_repair = Repair { $hull }
voyage_repair_about = Gives back up to { $hull } hull at once.

## Setting out, and the choices

voyage_begun = The { $flagship } sets out at danger { $danger }.
voyage_repeat = You have sailed these seas before, so this voyage cannot be a best.
voyage_resumed = Back aboard the { $flagship }, at danger { $danger } and { $stop }.
voyage_flagship_state = The { $flagship } has { $hull } of { $most } hull.
voyage_choose_stop = { $sea }, { $stop }. Choose with "sail N":
voyage_choose_reward = Choose a reward with "take N":
voyage_prompt_stop = Choose your next stop.
voyage_prompt_reward = Choose a reward.
voyage_leg = Stop { $stop }, { $sea }:
voyage_leads_to = Leads on to { $stops }.
voyage_arrival = { $stop }: { $waters }.
voyage_taken = You take { $reward }.
voyage_afloat = Afloat: { $ships }.
voyage_hunt_won = { $lost ->
    [0] The fleet is sunk, and it cost no hull.
   *[other] The fleet is sunk, for { $lost } hull.
}
voyage_attack_result = { voyage_store }: { $result }.
voyage_bounty_won = Your bounty is { $stores }.
voyage_harbour_won = The harbour repairs up to { $hull } hull.

## What a refit, a hazard or a store has done. Each follows its name and a colon.

voyage_news_free = That miss was free.
voyage_news_dearer = That miss cost 1 more hull.
voyage_news_repaired = Up to { $hull } hull is repaired.
voyage_news_bearing = The ring of { $cell } holds a ship to the { $ways }.
voyage_quarter = { $way ->
    [n] north
    [e] east
    [s] south
   *[w] west
}
voyage_news_range = { $range ->
    [0] { $cell } holds a ship.
   *[other] The range from { $cell } is { $range }.
}
voyage_news_way = { $way ->
    [horizontal] The ship at { $cell } lies horizontally.
   *[vertical] The ship at { $cell } lies vertically.
}
voyage_news_skipped = { $hit ->
    [yes] The shell skips on to { $cell }, and hits.
   *[no] The shell skips on to { $cell }, and misses.
}
voyage_news_granted = You have a new store: { voyage_store }.
voyage_line_name = { $row ->
    [yes] row { $line }
   *[no] column { $line }
}
voyage_total = { $cells ->
    [0] No ship cell is left in { voyage_line_name }.
    [one] { $cells } ship cell is left in { voyage_line_name }.
   *[other] { $cells } ship cells are left in { voyage_line_name }.
}
voyage_sighted = { $count ->
    [0] No ship is near.
    [one] { $cells } holds a ship.
   *[other] { $cells } hold ships.
}

## The end, and the record

voyage_won = You beat the last officer with { $hull } hull left, and the voyage is won.
voyage_lost = Your hull is gone, and the voyage ends at stop { $stop }.
voyage_given_up = You turn for home, and the voyage ends at stop { $stop }.
voyage_visit_hull = { $repaired ->
    [0] { $lost } hull lost
   *[other] { $lost } hull lost, { $repaired } repaired
}
voyage_account = You set out with { $start } hull. Misses cost { $lost }, and repairs gave back { $repaired }.
voyage_danger_opened = Danger { $danger } is open
voyage_best = A new best
voyage_best_line = Best: { $best }
voyage_result = { $won ->
    [yes] won with { $hull } hull
   *[no] lost at stop { $stop }
}
voyage_mark_assisted = assisted
voyage_mark_repeat = seas sailed before
voyage_record = { $voyages ->
    [0] Nine hunts, one hull
    [one] { $wins } of { $voyages } voyage won
   *[other] { $wins } of { $voyages } voyages won
}
voyage_share = Battleship voyage: { $result }

## Hints, tips and the review

voyage_assisted = This voyage now counts as assisted, and cannot be a best.
voyage_advice_sail = Stop { $number }, { $stop }, is worth most, with what can follow it.
voyage_advice_take = { $reward } should save most hull.
voyage_advice_shot = { $price ->
    [0] Fire at { $cell }: a miss there is free, and its chance is { $chance }.
   *[other] Fire at { $cell }: its chance is { $chance }, and no cell risks less hull.
}
voyage_advice_store = Every shot is a poor guess now. Use the { $aim }: about { $cells } ship cells are in its reach.
voyage_aim_count = count of { voyage_line_name }
voyage_tip = { $tip ->
    [harbour] Win nine hunts before your hull runs out. Nobody aims at you: only your own misses cost hull.
    [first_shot] Read the doctrine, which is always true, and fire where it leaves most room. Hits are free.
    [ring] The number is the steps to the nearest ship cell that is not hit. So one lies on that ring.
    [crossing] Two rings cross, and one ship there would explain both. Try a crossing.
    [wound] A hit ship goes on across or down, so try the side where it has most room.
    [search] No ring is left. Fire where the doctrine leaves most room, as a miss there clears most.
    [reward] A refit works in every hunt from now on. A repair helps once, but at once.
    [route] A hazard makes a hunt dearer, and pays a bounty of stores. Look ahead: not every stop leads to every other.
   *[stores] A store's misses cost nothing, so spend one where a shot would be a guess.
}
voyage_review_title = Review of stop { $stop }
voyage_review_store = A store risks no hull: { $aim }.
voyage_review_free = A miss at { $cell } was free, and its chance was { $chance }.
voyage_review_best = The chance at { $cell } was { $chance }, about as safe as any.
voyage_review_wasted = No ship could have been at { $cell }. The chance at { $best_cell } was { $best }.
voyage_review_cheaper = The chance at { $cell } was { $chance }. At { $best_cell } it was { $best }, and a miss cost less.
voyage_review_compared = The chance at { $cell } was { $chance }, and at { $best_cell } it was { $best }.
voyage_review_cost = This hunt cost { $lost } hull.
voyage_review_flawless = Every shot was as safe as any.
voyage_review_waste = Your shots risked { $hull } hull more than the safest would have.

## The rules

voyage_rule_goal = A voyage is nine hunts across three seas. Nobody aims at you, but each miss costs 1 hull, and at no hull the voyage is over. Hits are free.
voyage_rule_range = A miss tells its range: the steps along rows and columns to the nearest ship cell that is not hit. A ship lies on the ring at that range, and none inside it.
voyage_rule_stops = Each stop shows its map, its fleet, its rewards and its doctrine, which is always true of the fleet. A hazard makes a stop harder, and pays a bounty of stores.
voyage_rule_rewards = After a win, take one reward: a repair, a refit that lasts, or stores. Each store is used once, and its misses cost nothing and tell nothing.
voyage_rule_commands = Type "sail N" or "take N" to choose, a cell to fire, and "use STORE …" to spend a store. "chart" shows what lies ahead, and "board" where you stand.

## Errors

voyage_none_on_view = that belongs to a voyage: "voyage" starts or resumes one
voyage_on_view = that belongs to a battle, and a voyage is in play: "new" starts a battle, and keeps the voyage
voyage_sail_first = the next stop is still to be chosen: "sail 1" takes the first
voyage_hunt_first = a hunt is under way: sink its fleet first
voyage_take_first = a reward is still to be chosen: "take 1" takes the first
voyage_is_over = this voyage is over: "voyage" starts another
voyage_no_such_stop = { $stops ->
    [1] the only way on is "sail 1"
   *[other] there is no such stop: choose from 1 to { $stops }
}
voyage_no_such_reward = there is no such reward: choose from 1 to { $rewards }
voyage_no_store = { $store ->
    [count] you have no count: stores come as rewards and bounties
   *[other] you have no { weapon }: stores come as rewards and bounties
}
voyage_not_a_store = { $input } is not a store: choose { $stores }
voyage_nothing_to_count = { voyage_line_name } has nothing left to count: choose a line with open water
voyage_uncharted = no voyage can be charted from that code: try another
voyage_elsewhere = another copy of the program has that voyage open: play it there, or close that copy
voyage_no_such_danger = there is no danger { $danger }: choose from 1 to { $most }
voyage_danger_locked = danger { $danger } opens when you win at danger { $below }: the highest that is open is { $open }
voyage_flagship_locked = the { $flagship } comes with { $needs } stars of the campaign, and you have { $stars }
voyage_nothing_to_review = { $hunts ->
    [0] no hunt of this voyage is over yet
   *[other] that hunt is not over: the last to review is stop { $hunts }
}
voyage_mistyped_code = { $input } is no voyage's code: one of its characters is wrong, so compare it with the one that you were given
voyage_not_a_code = { $input } is neither a voyage's code, which has { $length } letters and digits, nor a flagship: those are { $flagships }
