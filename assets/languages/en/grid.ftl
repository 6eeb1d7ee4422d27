### A grid, and the ships beside it. $who is you, the enemy, or a person named $name.

## Spoken.

grid_name = { $who ->
    [you] Your grid
    [enemy] Enemy grid
   *[named] { $name }'s grid
}
# $note is what the player has pencilled on the cell.
grid_cell = { $who ->
    [you] Your { $cell }
    [enemy] Enemy { $cell }
   *[named] { $name }'s { $cell }
}, { $state ->
    [sunk] { ship }, sunk
    [ship_hit] { ship }, hit
    [ship] { ship }
    [hit] hit
    [miss] miss
    [near] miss, near
    [range] miss, range { $number }
    [ring] { $number ->
        [one] not fired at, on a ring
       *[other] not fired at, on { $number } rings
    }
    [sighted] not fired at, holds a ship
    [land] land
    [empty] empty
    [water] water
    [contact] not fired at, in a sonar contact
   *[unknown] not fired at
}{ $note ->
    [water] , noted as water
    [ship] , noted as a ship
   *[none] {""}
}

## Tips.

grid_ship = { $who ->
    [you] Your { ship }
    [enemy] Enemy { ship }
   *[named] { $name }'s { ship }
}, { $length } long, { $state ->
    [afloat] afloat
    [sunk] sunk
   *[docked] in the dock
}
# The chance that a cell holds a ship.
grid_chance = { $exact ->
    [yes] { $cell }: { $percent }%
   *[no] { $cell }: about { $percent }%
}
# After a ship's name and state.
grid_ship_hits = { $hits ->
    [one] { $hits } hit
   *[other] { $hits } hits
}
grid_flagship = { $who ->
    [you] Your flagship is the { ship }
    [enemy] The enemy's flagship is the { ship }
   *[named] { $name }'s flagship is the { ship }
}
