people_about = Jedes Profil hat eigene Partien, Formationen und eine Karriere, und die Admiralin studiert jedes für sich.
people_name = Name
people_name_taken = So heißt schon ein Profil.
people_add = Neues Profil
people_rename = { $unnamed ->
    [yes] Das bin ich
   *[no] Umbenennen
}
people_avatar = { $avatar ->
    [otter] Otter
    [puffin] Papageitaucher
    [octopus] Krake
    [walrus] Walross
    [cat] Katze
    [bear] Bär
    [whale] Wal
   *[fox] Fuchs
}
