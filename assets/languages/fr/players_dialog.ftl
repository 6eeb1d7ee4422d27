people_about = Chaque profil a sa partie, sa carrière et ses formations, et l’Amirale étudie chacun à part.
people_name = Nom
people_name_taken = Un profil porte déjà ce nom.
people_add = Créer un profil
people_rename = { $unnamed ->
    [yes] C’est moi
   *[no] Me renommer
}
people_avatar = { $avatar ->
    [otter] Loutre
    [puffin] Macareux
    [octopus] Pieuvre
    [walrus] Morse
    [cat] Chat
    [bear] Ours
    [whale] Baleine
   *[fox] Renard
}
