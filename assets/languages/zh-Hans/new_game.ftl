new_game_start = 开始
new_game_host = 创建

new_game_opponent = 对手
new_game_friend = 朋友
new_game_online = 联机
new_game_learns = 会从你已结束的对局中学习。

new_game_invited = 收到邀请？
new_game_join = 加入对局
new_game_name = 名字
new_game_own_name = 你的名字
new_game_they_have = 对方使用
new_game_this_game = 本游戏
new_game_kde = KDE Naval Battle
new_game_four_ships = 四艘舰
new_game_ten_ships = 十艘舰
new_game_kde_is_direct = KDE 采用直接连接，不加密，也不封存舰队。

new_game_invitation = 你会得到一个邀请码，可用任意聊天软件发送。

new_game_names = 名字
new_game_friend_name = 朋友的名字
new_game_second_player = 玩家 2
new_game_at_one_screen = 你们在这块屏幕上轮流布阵，之后双方舰队都会隐藏。
new_game_hints = 提示
new_game_hints_and_odds = 提示和概率

new_game_handicap = 优待
new_game_no_handicap = 无
new_game_handicap_for = 给 { $name }
new_game_handicap_about = 让一方占点先机，孩子也能赢过家长。

new_game_needs_name = 请填写你的名字。
new_game_needs_names = 请填写双方的名字。
new_game_same_names = 两个名字不能相同。

new_game_rules = 规则
new_game_card = 规则：{ $name }
new_game_card_tip = { $size }，有{ $ships }。
new_game_preview = 预览：{ $rules }
new_game_fleets = 双方各藏{ $ships }。
new_game_charge = 消耗能量可使用武器。

new_game_house_rules = 自定义规则
new_game_size = 尺寸
new_game_oblong = 长方形
new_game_columns = { LETTERS() ->
    [columns] 行数
   *[rows] 列数
}
new_game_column_count = { LETTERS() ->
    [columns] { $columns } 行
   *[rows] { $columns } 列
}
new_game_volley_afloat = 每舰一炮
new_game_volley_fixed = { $shots } 炮齐射
new_game_hits = 命中
new_game_misses = 未命中
new_game_fleet = 舰队
new_game_turns = 回合
new_game_weapons = 武器
new_game_spacing = 间距
new_game_map = 地图
new_game_opening = 先后手
new_game_keep = 保存
new_game_ships = { $ships }。
new_game_remove_ship = 减少一艘{ ship }
new_game_add_ship = 增加一艘{ ship }
new_game_ship_count = { ship }：{ $count } 艘
new_game_ship_length = 长 { $length } 格

new_game_set_name = 为这套规则命名
new_game_save = 保存
new_game_replace = 替换
new_game_set_name_taken = 已有同名规则。请按“替换”，或换个名字。
new_game_kept_as = 这套规则已保存为“{ $name }”。
new_game_delete_set = 删除这套规则
new_game_grid = { $size }
