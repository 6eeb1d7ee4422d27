people_about = Cada persona tiene su partida, su carrera y sus formaciones, y la Almirante las estudia por separado.
people_name = Nombre
people_name_taken = Alguien tiene ya ese nombre.
people_add = Añadir jugador
people_rename = { $unnamed ->
    [yes] Soy yo
   *[no] Renombrar
}
people_avatar = { $avatar ->
    [otter] Nutria
    [puffin] Frailecillo
    [octopus] Pulpo
    [walrus] Morsa
    [cat] Gato
    [bear] Oso
    [whale] Ballena
   *[fox] Zorro
}
