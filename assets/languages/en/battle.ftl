### The game's screen. `$who` is `you`, `enemy` or, at one screen, `named`, with the `$name`.

battle_afloat = { $afloat } of { $ships } afloat
battle_sunk_so_far = { $sunk } of { $ships } sunk
battle_hunted_fleet = Enemy
battle_readiness = { $ready ->
    [yes] Ready
   *[no] Not ready yet
}
battle_wrong_grid = { $who ->
    [named] Your own waters, { $name }. Fire at the other grid.
   *[you] These are your ships. Fire at the other grid.
}
# For a screen reader.
battle_face = The { rank } looks { $mood ->
    [pleased] pleased
    [dismayed] dismayed
   *[calm] calm
}
battle_says = { $name }: { $words }
battle_afloat_tight = { $afloat }/{ $ships }
battle_curtain_title = { $name }, your turn to deploy
battle_curtain_advice = { $name }, please look away. In the battle both fleets are hidden, so you can both watch.

## Figures

battle_goal_so_far = { $goal } (now { $figure })
# One of the two is 0.
battle_to_par = { $over ->
    [0] { $left ->
        [one] { $left } shot left to par
       *[other] { $left } shots left to par
    }
   *[other] { $over } over par
}

## Advice while deploying

battle_layout_seen = { $name } has seen this layout. Move your ships, or press Random.
battle_last_layout = This is your last layout. Begin with it, or press Random to shuffle it.
battle_keys_holding = Arrows move it, R rotates, Enter drops it and Esc puts it back.
battle_keys_ready = Enter picks a ship up. Tab reaches the buttons.
battle_keys_placing = Arrows move. Enter takes the next ship, or the one under the cursor.
battle_touch_holding = Put it on your grid, or press Rotate first.
battle_touch_placing = Drag a ship to move it, or tap it to rotate it.
battle_mouse_holding = Right-click, scroll or press R to rotate. Esc puts it back.
battle_mouse_ready_for_friend = Drag a ship to move it, or press Fleet ready.
battle_mouse_ready = Begin the battle, or drag a ship to move it. Right-click rotates.
battle_mouse_bare = Drag ships from the dock to your grid, or press Quick start.
battle_mouse_placing = Right-click a ship or scroll over it to rotate it.

## Advice in battle

battle_mouse_fire = { $who ->
    [named] Click a cell in { $name }'s waters, or type one, such as b4.
   *[enemy] Click a cell in enemy waters, or type one, such as b4.
}
battle_touch_fire = { $who ->
    [named] Choose a cell in { $name }'s waters.
   *[enemy] Choose a cell in enemy waters.
}
battle_keys_fire = Aim with the arrows, and fire with Enter.
battle_press_again = Press the cell again to fire, or aim elsewhere.
battle_fire_again = Fire again.
battle_meter_full = Your meter is full: use a weapon, or waste charge.
battle_volley_on_its_way = Your volley is on its way.
battle_volley_marked = All marked. Fire, or choose a mark again to undo it.
battle_mark_volley = { $who ->
    [named] { $left ->
        [one] Mark cells in { $name }'s waters: { $left } shot left of { $volley }.
       *[other] Mark cells in { $name }'s waters: { $left } shots left of { $volley }.
    }
   *[enemy] { $left ->
        [one] Mark cells in enemy waters: { $left } shot left of { $volley }.
       *[other] Mark cells in enemy waters: { $left } shots left of { $volley }.
    }
}

## Advice with a weapon in hand. `$turns` is whether the weapon can be rotated.

battle_mouse_launch_short = Click to launch.
battle_mouse_launch = { $turns ->
    [yes] Click to launch. Right-click rotates, and Esc cancels.
   *[no] Click to launch. Esc cancels.
}
battle_touch_launch = Tap to aim, and tap again to launch.
battle_keys_launch = { $turns ->
    [yes] Arrows aim, R rotates, Enter launches and Esc cancels.
   *[no] Arrows aim, Enter launches and Esc cancels.
}
battle_weapon_on_its_way = { $who ->
    [you] Your { weapon } is on its way.
    [named] { $name }'s { weapon } is on its way.
   *[enemy] Enemy { weapon } is on its way.
}
battle_rings = { $rings ->
    [one] A ship lies on the ring. The dark water is empty.
   *[other] A ship lies on each ring. The dark water is empty.
}
