### What a mission asks, and how it went. Each mission's own words are in missions.ftl.

objective_mission = Mission { $number }, { $title }
objective_untitled_mission = Mission { $number }
objective_hunt = { $counts ->
    [yes] Hunt of { $date }
   *[no] Hunt of { $date }, practice
}
objective_target = { $ship ->
    [all] the enemy's whole fleet
   *[other] the enemy's { ship }
}
objective_within = Sink { objective_target } within { turn_count }.
objective_outlast = { $turn ->
    [salvo] { $turns ->
        [one] Stay afloat through { $turns } enemy salvo, or sink { objective_target }.
       *[other] Stay afloat through { $turns } enemy salvos, or sink { objective_target }.
    }
    [turn] { $turns ->
        [one] Stay afloat through { $turns } enemy turn, or sink { objective_target }.
       *[other] Stay afloat through { $turns } enemy turns, or sink { objective_target }.
    }
   *[shot] { $turns ->
        [one] Stay afloat through { $turns } enemy shot, or sink { objective_target }.
       *[other] Stay afloat through { $turns } enemy shots, or sink { objective_target }.
    }
}
objective_escort = { $own ->
    [aircraft_carrier] Sink { objective_target }, and keep your aircraft carrier afloat.
    [battleship] Sink { objective_target }, and keep your battleship afloat.
    [cruiser] Sink { objective_target }, and keep your cruiser afloat.
    [destroyer] Sink { objective_target }, and keep your destroyer afloat.
    [submarine] Sink { objective_target }, and keep your submarine afloat.
   *[patrol_boat] Sink { objective_target }, and keep your patrol boat afloat.
}
objective_fewest_shots = Sink { objective_target } in as few shots as you can.
objective_flagship = Sink the enemy's flagship, its { ship }.
objective_first = Sink { objective_target } before it sinks yours.
objective_no_return_fire = The enemy does not fire back.
objective_blind = A miss tells only that its cell is empty.
objective_enemy_opens = The enemy fires first.
objective_one_weapon = { weapon_title } costs { $price } charge. You start with { $charge }, and each plain miss earns one.
objective_enemy_armed = The enemy has weapons too.
objective_all_weapons = Every ship carries a weapon. You start with { $own } charge, and the enemy with { $enemy }.
objective_doctrine = Enemy doctrine: { $sentence }
# $own, $enemy and $ships are lists of ships.
objective_enemy_fleet = The enemy hides { $enemy }.
objective_same_fleets = Each side hides { $ships }.
objective_fleets = You have { $own }. The enemy has { $enemy }.
objective_turns_left = { turn_count } left
objective_turns_to_outlast = { turn_count } to outlast
# A goal is written as an item of a list. Where it stands alone, its first letter is raised.
objective_goal_win = win the mission
objective_goal_turns = win in { turn_count } or fewer
objective_goal_afloat = { $ships ->
    [one] keep { $ships } ship afloat
   *[other] keep { $ships } ships afloat
}
objective_goal_keep = keep your { ship } afloat
objective_goal_hits = { $hits ->
    [one] score { $hits } { weapon } hit
   *[other] score { $hits } { weapon } hits
}
objective_goal_skill = skill { $skill } or more, no hints
# In place of the figure for skill.
objective_assisted = assisted
objective_no_rival = No return fire
objective_rival = vs { rank }
objective_stars_in_all = { $all ->
    [one] { $stars } of { $all } star
   *[other] { $stars } of { $all } stars
}
objective_campaign = The campaign: { $stars }. "mission N" starts one.
objective_chapter = { $chapter }:
objective_standing = { $stars ->
    [0] { $locked ->
        [yes] locked
       *[no] open
    }
    [one] { $stars } star
   *[other] { $stars } stars
}
objective_briefing = Briefing for mission { $number }, { $title }.
objective_goals = A star each: { $goals }.
objective_lost = Mission { $number } is lost.
objective_try_again = "rematch" tries again, against a new fleet.
objective_goal_with_figure = { $goal } ({ $figure })
objective_next = Next is { $title }: "mission { $number }".
objective_won = { $stars ->
    [one] Mission { $number } is won, with { $stars } star.
   *[other] Mission { $number } is won, with { $stars } stars.
}

## The ending.

objective_campaign_won = The campaign is won!
objective_see_ending = See the ending
objective_admiral_says = The Admiral: “{ $words }”
objective_farewell = Forty years at sea, and nobody had broken my blockade. You did it by thinking. These waters have no more to teach you, so take a flagship, and sail past the edge of the chart.
objective_voyage_offer = Your next goal is the voyage: nine hunts across three new seas, where each miss costs hull.
objective_voyage_command = "voyage" sets sail.
