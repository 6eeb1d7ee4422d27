settings_label = { $setting ->
    [language] Język
    [letters] Litery
    [sound] Dźwięk
    [volume] Głośność
    [sea] Morze
    [speed] Szybkość
    [theme] Motyw
    [motion] Animacje
    [zoom] Skala
    [learning] Uczenie
    [shading] Cienie
    [remarks] Docinki
    [nearby] W pobliżu
   *[other] { $setting }
}
settings_language = { $language ->
    [zh-Hans] chiński
   *[other] { $language }
}
settings_no_font = Język { settings_language } jest niedostępny, bo w systemie brak dla niego czcionki. Zainstaluj np. Noto Sans i uruchom grę ponownie.
settings_percent = { $percent }%
settings_learning_note = Pani Admirał poznaje twoje nawyki z ukończonych gier.
settings_shading_note = Cieniuj pola, na których nie zmieści się już żaden okręt.
settings_remarks_note = Komputer odzywa się podczas bitwy.
settings_nearby_note = Pokazuj swoje gry w sieci lokalnej i szukaj cudzych, gdy chcesz dołączyć.

settings_relay = Przekaźnik
settings_public_relay = Publiczny
settings_no_relay = Brak
settings_own_relay = Własny przekaźnik
settings_relay_example = https://twoj.przekaznik
settings_use_relay = Użyj
settings_data = Twoje dane
