settings_label = { $setting ->
    [language] Langue
    [letters] Lettres
    [sound] Son
    [volume] Volume
    [sea] Mer
    [speed] Rythme
    [theme] Thème
    [motion] Animation
    [zoom] Zoom
    [learning] Mémoire
    [shading] Grisage
    [remarks] Répliques
    [nearby] Proximité
   *[other] { $setting }
}
settings_language = { $language ->
    [zh-Hans] chinois
   *[other] { $language }
}
settings_no_font = Une langue ({ settings_language }) n’est pas proposée, faute de police sur ce système. Installez-en une, comme Noto Sans, et relancez le jeu.
settings_percent = { $percent } %
settings_learning_note = L’Amirale apprend vos habitudes d’après vos parties.
settings_shading_note = Griser les cases où aucun navire à flot ne tient.
settings_remarks_note = L’ordinateur dit quelques mots au combat.
settings_nearby_note = Annoncer vos parties sur le réseau local, et y chercher celles des autres.

settings_relay = Relais
settings_public_relay = Public
settings_no_relay = Aucun
settings_own_relay = Votre propre relais
settings_relay_example = https://votre.propre.relais
settings_use_relay = OK
settings_data = Vos données
