grid_name = { $who ->
    [you] 你的棋盘
    [enemy] 敌方棋盘
   *[named] { $name } 的棋盘
}
grid_cell = { $who ->
    [you] 你的 { $cell }
    [enemy] 敌方 { $cell }
   *[named] { $name } 的 { $cell }
}，{ $state ->
    [sunk] { ship }，已沉没
    [ship_hit] { ship }，已中弹
    [ship] { ship }
    [hit] 命中
    [miss] 未命中
    [near] 未命中，近失
    [range] 未命中，距离 { $number }
    [ring] 未炮击，在 { $number } 个距离环上
    [sighted] 未炮击，有舰
    [land] 陆地
    [empty] 无舰
    [water] 海水
    [contact] 未炮击，在声呐回波区内
   *[unknown] 未炮击
}{ $note ->
    [water] ，记为水格
    [ship] ，记为舰格
   *[none] {""}
}

grid_ship = { $who ->
    [you] 你的{ ship }
    [enemy] 敌方{ ship }
   *[named] { $name } 的{ ship }
}，长 { $length } 格，{ $state ->
    [afloat] 幸存
    [sunk] 已沉没
   *[docked] 在船坞中
}
grid_chance = { $exact ->
    [yes] { $cell }：{ $percent }%
   *[no] { $cell }：约 { $percent }%
}
grid_ship_hits = 中弹 { $hits } 处
grid_flagship = { $who ->
    [you] 你的旗舰是{ ship }
    [enemy] 敌方的旗舰是{ ship }
   *[named] { $name } 的旗舰是{ ship }
}
