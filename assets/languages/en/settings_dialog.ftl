### The dialog of the settings. Their options are in options.ftl.

settings_label = { $setting ->
    [language] Language
    [letters] Letters
    [sound] Sound
    [volume] Volume
    [sea] Sea
    [speed] Speed
    [theme] Theme
    [motion] Motion
    [zoom] Zoom
    [learning] Learning
    [shading] Shading
    [remarks] Remarks
    [nearby] Nearby
   *[other] { $setting }
}
# A language whose own name cannot be drawn.
settings_language = { $language ->
    [zh-Hans] Chinese
   *[other] { $language }
}
settings_no_font = { settings_language } is not offered, as this system has no font for it. Install one, such as Noto Sans, and start the game again.
settings_percent = { $percent }%
settings_learning_note = The Admiral learns your habits from finished games.
settings_shading_note = Shade the cells where no ship afloat can fit.
settings_remarks_note = The computer says a few words in a battle.
settings_nearby_note = List the games that you host on the local network, and look for others' when you join.

settings_relay = Relay
settings_public_relay = Public
settings_no_relay = None
# Spoken for the box that takes an address.
settings_own_relay = Your own relay
settings_relay_example = https://your.own.relay
settings_use_relay = Use
settings_data = Your data
