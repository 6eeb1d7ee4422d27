people_about = Cada pessoa tem sua partida, sua carreira e suas formações, e a Almirante estuda cada uma em separado.
people_name = Nome
people_name_taken = Alguém já tem esse nome.
people_add = Novo jogador
people_rename = { $unnamed ->
    [yes] Sou eu
   *[no] Mudar nome
}
people_avatar = { $avatar ->
    [otter] Lontra
    [puffin] Papagaio-do-mar
    [octopus] Polvo
    [walrus] Morsa
    [cat] Gato
    [bear] Urso
    [whale] Baleia
   *[fox] Raposa
}
