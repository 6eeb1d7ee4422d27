about_opponent = { $option ->
    [cadet] 随机开火，命中后也不追击。适合儿童。
    [lieutenant] 随机开火，命中后沿舰身追击。
    [captain] 隔格搜索，命中后在周围开火。
    [commodore] 专打你的军舰摆法最多的格子。
   *[admiral] 搜索有计划，还能摸清你藏舰的习惯。
}
about_fleet = { $option ->
    [original] 一艘航空母舰；棋盘越大，驱逐舰和巡洋舰越多。
    [classic] 桌游版的五艘军舰：长 5、4、3、3、2 格。
   *[russian] 共十艘，最大的是战列舰，最小的是四艘巡逻艇。
}
about_turns = { $option ->
    [streak] 命中即可再开一炮。
    [alternate] 无论是否命中，每人一炮。
   *[salvo] 每艘幸存的军舰各开一炮，同时打出。
}
about_fixed_salvo = 每回合 { $shots } 炮，同时打出。
about_hits = { $option ->
    [shown] 击沉后显示该舰及其位置。
    [named] 每次命中都报出舰种。
   *[hidden] 击沉后只报舰种，不显示位置。
}
about_misses = { $option ->
    [blind] 未命中时没有额外信息。
    [near] 未命中时报出紧邻处有无未中弹的舰格。
   *[range] 未命中时报出最近的未中弹舰格有几步远。
}
about_aid = { $option ->
    [shot] 每回合多开一炮。
    [range] 未命中时报出最近的未中弹舰格有几步远。
   *[marks] 标出值得开火的格子。
}
about_spacing = { $option ->
    [touch] 军舰可以紧挨着摆放。
   *[apart] 军舰互不相邻，斜角也不行。
}
about_map = { $option ->
    [open] 一片汪洋，没有陆地。
   *[islands] 每局岛屿都不同。陆地上不能放舰，也不能被炮击。
}
about_opener = { $option ->
    [first] 你先开火。
    [second] 对方先开火。
   *[toss] 掷硬币决定谁先开火。
}
about_armament = { $option ->
    [guns] 只有普通炮击。
   *[arsenal] 未命中或中弹可为特殊武器充能。不能与“齐射”“隐藏”同用。
}
about_preset = { $option ->
    [original] 命中即可再开一炮
    [classic] 每人一炮，轮流开火
    [board_game] 每次命中都报舰种
    [ranging] 未命中时报出距离
    [schiffe_versenken] 德国的纸笔玩法
    [large_sea] 10 × 14，带武器
    [arsenal] 飞机、鱼雷、声呐
    [salvo] 剩几艘舰就开几炮
   *[sea_battle] 十艘舰，互不相邻
}
about_weapon = { $option ->
    [barrage] 轰击 3 × 3 区域。
    [strike] 轰炸一格及其斜角的四格。
    [torpedo] 从边缘射入，命中沿途第一艘敌舰。
    [broadside] 轰击连成一线的三格。
   *[sonar] 探测 3 × 3 区域内是否有舰。
}
about_speed = { $option ->
    [relaxed] 慢慢看清每一发炮弹。
    [normal] 逐发播放炮击。
    [fast] 炮击一发紧接一发。
   *[instant] 立即显示结果。
}
about_theme = { $option ->
    [system] 跟随系统的深色或浅色设置。
    [dark] 海上的夜晚。
    [light] 海上的白昼。
   *[contrast] 高对比度：黑底配白色和黄色。
}
about_motion = { $option ->
    [full] 有海浪、炮弹、水花和硝烟。
   *[reduced] 海面静止无声，没有飞行和震动效果。
}
about_letters = { $option ->
    [language] 依照所选语言的习惯。
    [rows] 字母表示行，数字表示列。
   *[columns] 字母表示列，数字表示行。
}
about_setting = { $setting ->
    [language] 界面语言
    [letters] 棋盘字母标在行还是列
    [sound] 是否播放声音
    [volume] 音量百分比
    [sea] 海浪声的音量百分比
    [speed] 炮击的播放速度
    [theme] 界面配色
    [motion] 画面动效的多少
    [zoom] 文字和控件的缩放百分比
    [learning] 上将从你已结束的对局中学习
    [log] 是否显示日志。设为 auto 时，一打字就会展开
    [remarks] 电脑在战斗中会说几句话
    [nearby] 在局域网中列出对局
   *[shading] 调暗放不下任何幸存军舰的格子
}
