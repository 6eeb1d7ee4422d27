settings_label = { $setting ->
    [language] Sprache
    [letters] Buchstaben
    [sound] Ton
    [volume] Lautstärke
    [sea] Meer
    [speed] Tempo
    [theme] Design
    [motion] Bewegung
    [zoom] Zoom
    [learning] Lernen
    [shading] Abdunkeln
    [remarks] Sprüche
    [nearby] Im LAN
   *[other] { $setting }
}
settings_language = { $language ->
    [zh-Hans] Chinesisch
   *[other] { $language }
}
settings_no_font = { settings_language } fehlt, da dieses System keine Schrift dafür hat. Installiere eine, etwa Noto Sans, und starte das Spiel neu.
settings_percent = { $percent } %
settings_learning_note = Die Admiralin lernt deine Gewohnheiten aus beendeten Partien.
settings_shading_note = Dunkelt Felder ab, auf die kein übriges Schiff passt.
settings_remarks_note = Der Computer sagt im Gefecht ein paar Worte.
settings_nearby_note = Zeigt Partien, zu denen du einlädst, im lokalen Netz und sucht dort beim Beitreten nach anderen.

settings_relay = Relay
settings_public_relay = Öffentlich
settings_no_relay = Keins
settings_own_relay = Dein eigenes Relay
settings_relay_example = https://dein.eigenes.relay
settings_use_relay = OK
settings_data = Deine Daten
