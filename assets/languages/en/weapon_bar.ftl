### The charge meters, and the weapons' buttons.

# $name is one of two people at one screen.
weapon_bar_charge = { $who ->
    [you] Your charge: { $charge } of { $full }
    [enemy] Enemy charge: { $charge } of { $full }
   *[named] { $name }'s charge: { $charge } of { $full }
}
weapon_bar_charge_tip = { weapon_bar_charge }. Each plain miss, and each hit that you take, earns one charge.
# What a screen reader calls a button.
weapon_bar_button = { weapon_title }, { $price } charge.
weapon_bar_carrier = Your { ship } carries it.

## Why a weapon cannot be used: a word or two on its button, and a sentence in its tip.

weapon_bar_lost = Sunk
weapon_bar_lost_tip = The { weapon } went down with your { ship }.
weapon_bar_needs = Need { $charge }
weapon_bar_needs_tip = The { weapon } takes { $price } charge, and you have { $charge }.
