### The dialog of the people who share this computer.

people_about = Each player has their own game, career and patterns, and the Admiral learns each one apart.
people_name = Name
people_name_taken = A player has that name already.
people_add = Add a player
people_rename = { $unnamed ->
    [yes] That's me
   *[no] Rename me
}
people_avatar = { $avatar ->
    [otter] Otter
    [puffin] Puffin
    [octopus] Octopus
    [walrus] Walrus
    [cat] Cat
    [bear] Bear
    [whale] Whale
   *[fox] Fox
}
