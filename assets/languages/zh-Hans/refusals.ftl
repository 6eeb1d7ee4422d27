refusal_grid_range = { LETTERS() ->
    [columns] 列的范围是 A 到 { $letter }，行是 1 到 { $number }
   *[rows] 行的范围是 A 到 { $letter }，列是 1 到 { $number }
}
refusal_off_grid = { $cell } 不在棋盘内
refusal_sticks_out = { $placed }会超出棋盘
refusal_aground = { $placed }会在 { $land } 搁浅
refusal_crosses = { $placed }会与{ ship_placed }重叠
refusal_touches = { $placed }会与{ ship_placed }相邻
refusal_not_in_fleet = 这支舰队没有{ ship }
refusal_none_left = 没有待放置的{ ship }了
refusal_no_ship_at = { $cell } 上没有你的军舰
refusal_incomplete = 舰队还没放完
refusal_no_room = 找不到位置放下{ $ships }
refusal_already_fired = { $cell } 已经打过了
refusal_land = { $cell } 是陆地
refusal_known_empty = { $cell } 紧挨着沉舰，不会有舰
refusal_found_empty = 已知 { $cell } 没有舰
refusal_guns_only = 这套规则没有武器
refusal_not_carried = 这支舰队没有{ ship }，无法使用{ weapon }
refusal_weapon_lost = 你的{ ship }已沉没，无法再使用{ weapon }
refusal_too_little_charge = { weapon }需要 { $price } 点能量，你现有 { $charge } 点
refusal_torpedo_misfit = 鱼雷必须从边缘射向棋盘内
refusal_misfit = 瞄准 { $cell } 的{ weapon }会超出棋盘
refusal_nothing_in_reach = 瞄准 { $cell } 的{ weapon }覆盖不到任何可打的格子
refusal_repeated = { $cell } 在这轮齐射中出现了两次
refusal_wrong_volley = 本回合应开 { $due } 炮，而不是 { $given } 炮
refusal_out_of_turn = 还没轮到这一方
refusal_wrong_cells = 报出的结果与所打的格子对不上
refusal_impossible = 任何舰队都不可能在 { $cell } 给出这个结果
refusal_over = 战斗已经结束
refusal_sticks_out_remedy = 它长 { $length } 格，而{ $range }
refusal_aground_remedy = 请把它放在水上
refusal_crosses_remedy = 请移动其中一艘
refusal_touches_remedy = 这套规则不允许军舰相邻，斜角也不行
refusal_not_in_fleet_remedy = 它有{ $ships }
refusal_none_left_remedy = 请移动或收回棋盘上的一艘
refusal_no_ship_at_remedy = 输入“list”可查看军舰的位置
refusal_incomplete_remedy = 请放置{ $ships }
refusal_no_room_remedy = 请移动或收回一艘舰，或清空棋盘
refusal_cell_remedy = 请另选一格
refusal_guns_only_remedy = 输入“init 10 classic alternate arsenal”可开一局带武器的
refusal_weapon_remedy = 请改用其他武器或普通炮击
refusal_too_little_charge_remedy = 普通炮击每落空一次，或己方每中弹一次，都可得 1 点
refusal_torpedo_misfit_remedy = 请指定边缘格，如“torpedo c1”
refusal_misfit_remedy = 请往里瞄一些
refusal_land_remedy = 请向水面开火
refusal_repeated_remedy = 每格只能写一次
refusal_wrong_volley_remedy = { $due ->
    [1] 请只写一格
   *[other] 请把所有格子写在一行，用空格隔开
}
refusal_over_remedy = 输入“new”可再开一局
