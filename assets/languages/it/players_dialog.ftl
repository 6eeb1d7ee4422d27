people_about = Ogni giocatore ha partita, carriera e schemi suoi, e l’Ammiraglio studia ciascuno a parte.
people_name = Nome
people_name_taken = Questo nome è già in uso.
people_add = Nuovo giocatore
people_rename = { $unnamed ->
    [yes] Sono io
   *[no] Cambia nome
}
people_avatar = { $avatar ->
    [otter] Lontra
    [puffin] Pulcinella di mare
    [octopus] Polpo
    [walrus] Tricheco
    [cat] Gatto
    [bear] Orso
    [whale] Balena
   *[fox] Volpe
}
