ship = { $ship ->
    [aircraft_carrier] 航空母舰
    [battleship] 战列舰
    [cruiser] 巡洋舰
    [destroyer] 驱逐舰
    [submarine] 潜艇
   *[patrol_boat] 巡逻艇
}
ship_title = { ship }
ship_initial = { $ship ->
    [aircraft_carrier] 航
    [battleship] 战
    [cruiser] 巡
    [destroyer] 驱
    [submarine] 潜
   *[patrol_boat] 逻
}
weapon = { $weapon ->
    [barrage] 弹幕
    [strike] 空袭
    [torpedo] 鱼雷
    [broadside] 舷炮
   *[sonar] 声呐
}
weapon_title = { weapon }
rank = { $rank ->
    [cadet] 学员
    [lieutenant] 上尉
    [captain] 上校
    [commodore] 准将
   *[admiral] 上将
}

list_separator = 、
# No 和: it would need spaces between cells, and none between Chinese words.
list_and = { $items }、{ $last }
list_or = { $items } 或 { $last }

# A person's name is set off by spaces, and a rank is not. The attributes are for the start,
# the middle and the end of a clause.
officer = { rank }
rival = { $rank ->
        [none] { $name }
       *[other] { rank }
    }
    .start = { $rank ->
        [none] { $name }{" "}
       *[other] { rank }
    }
    .middle = { $rank ->
        [none] {" "}{ $name }{" "}
       *[other] { rank }
    }
    .end = { $rank ->
        [none] {" "}{ $name }
       *[other] { rank }
    }
rival_title = { rival }
ship_place = { $way ->
    [horizontal] { $head } 横向
   *[vertical] { $head } 纵向
}
turn_count = { $turn ->
    [salvo] { $turns } 轮齐射
    [turn] { $turns } 回合
   *[shot] { $turns } 炮
}
# The number follows the ship, so that a list needs no space before it.
ship_count = { ship } { $count } 艘
ship_placed = { ship }（{ ship_place }）
name_of_seat = { $who ->
    [you] 你
    [enemy] 敌方
   *[named] { $name }
}
name_of_waters = { $who ->
    [you] 你的舰队
    [enemy] 敌方海域
   *[named] { $name } 的舰队
}
name_of_preset = { $preset ->
    [original] 原版
    [classic] 经典
    [board_game] 桌游
    [ranging] 测距
    [schiffe_versenken] 德式海战
    [large_sea] 辽阔海域
    [arsenal] 武器库
    [salvo] 齐射
   *[sea_battle] 俄式海战
}
name_by_play = { $preset ->
    [original] 乘胜追击
    [classic] 一人一炮
    [board_game] 桌游
    [ranging] 测距
    [schiffe_versenken] 拥挤海域
    [large_sea] 辽阔海域
    [arsenal] 武器库
    [salvo] 齐射
   *[sea_battle] 互不相邻
}
name_of_sized_play = { $size } · { $name }
name_of_own_fleet = 舰队 { $lengths }
name_of_fleet = { $fleet ->
    [russian] 俄式舰队
   *[classic] 经典舰队
}
name_of_turns = { $turns ->
    [salvo] 齐射
   *[alternate] 轮流开火
}
name_of_fixed_salvo = { $shots } 炮齐射
name_of_hits = { $hits ->
    [named] 命中报舰种
   *[hidden] 隐藏残骸
}
name_of_misses = { $misses ->
    [near] 报近失
   *[range] 报距离
}
name_of_apart = 互不相邻
name_of_islands = 岛屿
name_of_opener = { $opener ->
    [second] 后手
   *[toss] 掷币定先手
}
name_of_arsenal = 武器库
name_of_aid = { $aid ->
    [shot] 多开一炮
    [range] 报距离
   *[marks] 目标标记
}
name_of_preset_rules = { $naming ->
    [play] { $size }，{ name_by_play }
   *[typed] { $size }，{ name_of_preset }规则
}
name_of_house_rules = { $size }，{ $details }
name_of_first_player = 玩家 1
name_of_game = { $game ->
    [last] 上一局
    [imported] 导入的对局
   *[numbered] 第 { $number } 局
}
name_of_range = { $least } 到 { $most }
