settings_label = { $setting ->
    [language] Idioma
    [letters] Letras
    [sound] Sonido
    [volume] Volumen
    [sea] Mar
    [speed] Velocidad
    [theme] Tema
    [motion] Animación
    [zoom] Zoom
    [learning] Aprendizaje
    [shading] Sombreado
    [remarks] Frases
    [nearby] Red local
   *[other] { $setting }
}
settings_language = { $language ->
    [zh-Hans] chino
   *[other] { $language }
}
settings_no_font = El { settings_language } no se ofrece porque este sistema no tiene una fuente para él. Instala una, como Noto Sans, y reinicia el juego.
settings_percent = { $percent } %
settings_learning_note = La Almirante aprende tus hábitos de las partidas terminadas.
settings_shading_note = Sombrea las casillas donde no cabe ningún barco a flote.
settings_remarks_note = La máquina hace algún comentario en la batalla.
settings_nearby_note = Anuncia en la red local las partidas que creas, y busca las de otros al unirte.

settings_relay = Repetidor
settings_public_relay = Público
settings_no_relay = Ninguno
settings_own_relay = Tu propio repetidor
settings_relay_example = https://tu.repetidor
settings_use_relay = Usar
settings_data = Tus datos
