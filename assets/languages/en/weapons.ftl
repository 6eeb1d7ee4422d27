### Weapons and charge.

weapons_how_charge_comes = Each plain miss, and each hit that you take, earns one charge.
weapons_rule = You can hold { $most }. A weapon takes your turn, and is lost with the last ship that carries it.
weapons_price = { weapon_title }, { $price } charge, from the { ship }.
# $one and $two are names.
weapons_charge_of_two = The charge is { $first } for { $one }, and { $second } for { $two }.
weapons_charge = Your charge is { $own }, and the enemy's { $enemy }.
weapons_ready = With { $charge } charge you can use { $weapons }.
# The three weapons_aim messages are the $aim and the $better of those below.
weapons_aim_torpedo = { $way ->
    [n] torpedo from { $cell }, heading up
    [e] torpedo from { $cell }, heading right
    [s] torpedo from { $cell }, heading down
   *[w] torpedo from { $cell }, heading left
}
weapons_aim_broadside = { $way ->
    [horizontal] broadside at { $cell }, across
   *[vertical] broadside at { $cell }, down
}
weapons_aim = { weapon } at { $cell }
weapons_reach = { $count ->
    [0] { $aim }: reaches nothing new.
   *[other] { $aim }: reaches { $cells }.
}
# What a weapon found, after a colon.
weapons_contact = { $contact ->
    [yes] contact
   *[no] no contact
}
weapons_hits = { $hits ->
    [0] no hit
    [one] { $hits } hit
   *[other] { $hits } hits
}
weapons_hint = { $weapon ->
    [sonar] Use the { $aim }: it does the work of about { $worth } plain shots, with about a { $chance }% chance of a contact.
   *[other] Use the { $aim }: it does the work of about { $worth } plain shots, with about a { $chance }% chance of a hit.
}
weapons_wasted = No ship could have been in reach of the { $aim }. The best aim was the { $better }.
weapons_best = The { $aim } was worth { $worth } plain shots, as much as any aim.
weapons_compared = The { $aim } was worth { $worth } plain shots, while the { $better } was worth { $most }.
weapons_wasted_charge = { $shots ->
    [one] The meter was full after { $shots } shot, and { $charge } charge went to waste. A weapon would have made room.
   *[other] The meter was full after { $shots } shots, and { $charge } charge went to waste. A weapon would have made room.
}
