settings_label = { $setting ->
    [language] Lingua
    [letters] Lettere
    [sound] Audio
    [volume] Volume
    [sea] Mare
    [speed] Velocità
    [theme] Tema
    [motion] Movimento
    [zoom] Zoom
    [learning] Memoria
    [shading] Ombre
    [remarks] Battute
    [nearby] Rete locale
   *[other] { $setting }
}
settings_language = { $language ->
    [zh-Hans] cinese
   *[other] { $language }
}
settings_no_font = La lingua { settings_language } non è disponibile, perché su questo sistema manca un carattere adatto. Installane uno, come Noto Sans, e riavvia il gioco.
settings_percent = { $percent }%
settings_learning_note = L’Ammiraglio impara le tue abitudini dalle partite concluse.
settings_shading_note = Scurisce le caselle dove non entra nessuna nave a galla.
settings_remarks_note = Il computer dice qualche parola in battaglia.
settings_nearby_note = Mostra sulla rete locale le partite che ospiti, e cerca quelle degli altri quando ti unisci.

settings_relay = Relay
settings_public_relay = Pubblico
settings_no_relay = Nessuno
settings_own_relay = Il tuo relay
settings_relay_example = https://il.tuo.relay
settings_use_relay = Usa
settings_data = I tuoi dati
