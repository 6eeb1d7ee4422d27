settings_label = { $setting ->
    [language] Язык
    [letters] Буквы
    [sound] Звук
    [volume] Громкость
    [sea] Море
    [speed] Скорость
    [theme] Тема
    [motion] Анимация
    [zoom] Масштаб
    [learning] Адаптация
    [shading] Затенение
    [remarks] Реплики
    [nearby] Игры рядом
   *[other] { $setting }
}
settings_language = { $language ->
    [zh-Hans] Китайский
   *[other] { $language }
}
settings_no_font = { settings_language } недоступен: в системе нет нужного шрифта. Установите, например, Noto Sans и перезапустите игру.
settings_percent = { $percent }%
settings_learning_note = Адмирал изучает ваши привычки по сыгранным партиям.
settings_shading_note = Затенять клетки, где не встанет ни один уцелевший корабль.
settings_remarks_note = Компьютер отпускает реплики в бою.
settings_nearby_note = Показывать ваши игры в локальной сети и искать чужие при входе в игру.

settings_relay = Посредник
settings_public_relay = Общий
settings_no_relay = Нет
settings_own_relay = Свой посредник
settings_relay_example = https://relay.example.org
settings_use_relay = Задать
settings_data = Ваши данные
