### Names that other messages refer to. A language may add forms of its own, such as cases.

decimal-point = .

ship = { $ship ->
    [aircraft_carrier] aircraft carrier
    [battleship] battleship
    [cruiser] cruiser
    [destroyer] destroyer
    [submarine] submarine
   *[patrol_boat] patrol boat
}
ship_title = { $ship ->
    [aircraft_carrier] Aircraft carrier
    [battleship] Battleship
    [cruiser] Cruiser
    [destroyer] Destroyer
    [submarine] Submarine
   *[patrol_boat] Patrol boat
}
weapon = { $weapon ->
    [barrage] barrage
    [strike] strike
    [torpedo] torpedo
    [broadside] broadside
   *[sonar] sonar
}
weapon_title = { $weapon ->
    [barrage] Barrage
    [strike] Strike
    [torpedo] Torpedo
    [broadside] Broadside
   *[sonar] Sonar
}
rank = { $rank ->
    [cadet] Cadet
    [lieutenant] Lieutenant
    [captain] Captain
    [commodore] Commodore
   *[admiral] Admiral
}

list_separator = {", "}
list_and = { $items } and { $last }
list_or = { $items } or { $last }
