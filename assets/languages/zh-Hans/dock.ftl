dock_title = 船坞
dock_waiting = { $count ->
    [0] 已空
   *[other] { $count } 艘待放置
}
dock_length = { $count } 格
dock_ship = 船坞，{ ship }
dock_weapons = 武器由军舰搭载，舰沉即失效。
dock_placed = 已放置 { $placed }/{ $count } 艘

dock_aground = 会搁浅
dock_crosses = 与{ ship }重叠
dock_touches = 与{ ship }相邻
dock_sticks_out = 超出棋盘
