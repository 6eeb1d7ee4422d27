people_about = Każdy gracz ma własną grę, karierę i szablony, a pani Admirał uczy się każdego osobno.
people_name = Imię
people_name_taken = Jest już gracz o tym imieniu.
people_add = Dodaj gracza
people_rename = { $unnamed ->
    [yes] To ja
   *[no] Zmień imię
}
people_avatar = { $avatar ->
    [otter] Wydra
    [puffin] Maskonur
    [octopus] Ośmiornica
    [walrus] Mors
    [cat] Kot
    [bear] Niedźwiedź
    [whale] Wieloryb
   *[fox] Lis
}
