dock_title = Dok
dock_waiting = { $count ->
    [0] pusty
   *[other] jeszcze { $count }
}
dock_length = { $count ->
    [one] { $count } pole
    [few] { $count } pola
    [many] { $count } pól
   *[other] { $count } pola
}
dock_ship = Dok, { ship }
dock_weapons = Okręty mają broń, a broń tonie razem z okrętem.
dock_placed = { $placed } z { $count } na planszy

dock_aground = Wchodzi na ląd
dock_crosses = Nachodzi na { ship }
dock_touches = Dotyka { ship.genitive }
dock_sticks_out = Wystaje poza planszę
