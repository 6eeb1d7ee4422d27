settings_label = { $setting ->
    [language] Idioma
    [letters] Letras
    [sound] Som
    [volume] Volume
    [sea] Mar
    [speed] Ritmo
    [theme] Tema
    [motion] Animação
    [zoom] Zoom
    [learning] Aprender
    [shading] Sombras
    [remarks] Falas
    [nearby] Rede local
   *[other] { $setting }
}
settings_language = { $language ->
    [zh-Hans] chinês
   *[other] { $language }
}
settings_no_font = O idioma { settings_language } não aparece porque este sistema não tem fonte para ele. Instale uma, como a Noto Sans, e abra o jogo de novo.
settings_percent = { $percent }%
settings_learning_note = A Almirante aprende seus hábitos com as partidas concluídas.
settings_shading_note = Sombreia as casas onde nenhum navio à tona cabe.
settings_remarks_note = O computador faz comentários na batalha.
settings_nearby_note = Anuncia na rede local as partidas que você cria e procura as dos outros quando você quer entrar.

settings_relay = Relay
settings_public_relay = Público
settings_no_relay = Nenhum
settings_own_relay = Seu próprio relay
settings_relay_example = https://seu.proprio.relay
settings_use_relay = Usar
settings_data = Seus dados
