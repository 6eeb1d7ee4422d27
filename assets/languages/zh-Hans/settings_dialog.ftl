settings_label = { $setting ->
    [language] 语言
    [letters] 字母坐标
    [sound] 声音
    [volume] 音量
    [sea] 海浪声
    [speed] 速度
    [theme] 主题
    [motion] 动效
    [zoom] 缩放
    [learning] 学习
    [shading] 阴影
    [remarks] 台词
    [nearby] 局域网
   *[other] { $setting }
}
settings_language = { $language ->
    [zh-Hans] 中文
   *[other] { $language }
}
settings_no_font = 本系统没有{ settings_language }字体，因此无法选用该语言。请安装一款（如 Noto Sans）后重新启动游戏。
settings_percent = { $percent }%
settings_learning_note = 上将会从已结束的对局中学习你的习惯。
settings_shading_note = 调暗放不下任何幸存军舰的格子。
settings_remarks_note = 电脑在战斗中会说几句话。
settings_nearby_note = 在局域网中列出你创建的对局，加入时也查找别人的对局。

settings_relay = 中继
settings_public_relay = 公共
settings_no_relay = 不使用
settings_own_relay = 你自己的中继
settings_relay_example = https://your.own.relay
settings_use_relay = 使用
settings_data = 你的数据
