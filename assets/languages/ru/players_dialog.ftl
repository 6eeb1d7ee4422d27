people_about = У каждого игрока свои партия, карьера и схемы, и Адмирал изучает каждого отдельно.
people_name = Имя
people_name_taken = Это имя уже занято.
people_add = Новый игрок
people_rename = { $unnamed ->
    [yes] Это я
   *[no] Сменить имя
}
people_avatar = { $avatar ->
    [otter] Выдра
    [puffin] Тупик
    [octopus] Осьминог
    [walrus] Морж
    [cat] Кот
    [bear] Медведь
    [whale] Кит
   *[fox] Лиса
}
