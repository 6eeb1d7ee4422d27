typing_no_size = 规则须包含 6 到 15 的尺寸，如“10 classic”
typing_bad_size = { LETTERS() ->
    [columns] { $input }不是有效的棋盘尺寸，请在 6 到 15 之间选择，或写成列数和行数，如 10x14
   *[rows] { $input }不是有效的棋盘尺寸，请在 6 到 15 之间选择，或写成行数和列数，如 10x14
}
typing_unknown_rule = { $input }不是规则，可选的有 { $words }
typing_conflict = { $one } 和 { $other } 不能同时使用，请选一个
typing_no_ships = 舰队没有军舰，请给出各舰的长度，如 fleet/4-3-2-1
typing_too_many_ships = 一支舰队最多 { $most } 艘舰，不能有 { $ships } 艘
typing_bad_length = { $input }不是有效的军舰长度，每艘须为 1 到 { $most } 格，如 fleet/4-3-2-1
typing_crowded = { $islands ->
    [yes] 带岛屿的 { $size }
   *[no] { $size }
} 棋盘放不下{ $apart ->
    [yes] 互不相邻的
   *[no] 这
} { $ships } 艘舰（共 { $cells } 格）
typing_crowded_remedy = 请减少军舰，或选更大的棋盘
typing_too_small = { option_word }舰队需要至少 { $least } × { $least } 或同等格数的棋盘，{ $size } 太小了
typing_too_large = 原版舰队只适用于不超过 10 × 10 的棋盘，{ $size } 太大了；请选 classic、russian 或自定义舰队
typing_bad_volley = { $input }不是有效的齐射炮数，须为 2 到 9 炮，如 salvo/3
typing_unreadable_ship = { $input }不是军舰，请依次写出起点、h 或 v、长度，如 a1h5
typing_extra_ship = { $input }不在这支舰队剩余的军舰之列，舰队有{ $ships }
typing_long_name = { $input }超过了 { $most } 个字符，请缩短
typing_not_a_name = { $input }不能用作名字，请使用 1 到 { $most } 个可见字符
typing_not_a_tag = { $input }不能用作标签，只能使用字母和数字
typing_use_as_in = 用法为“{ $syntax }”，如“{ $example }”
typing_use = 用法为“{ $syntax }”
typing_part = { $part ->
    [action] 操作
    [cell] 坐标
    [file] 文件名
    [line] 行或列
    [mark] 标记（ship、water 或 off）
    [name] 名字
    [number] 数字
    [orientation] 方向
    [ship] 舰种
    [store] 补给
    [text] 文字
   *[value] 值
}
typing_long_line = 这一行超过了 { $most } 个字符，请缩短
typing_near_command = { $input }不是命令，也许你想输入“{ $name }”
typing_not_a_command = { $input }不是命令，输入“help”可查看所有命令
typing_init_or_shot = “i { $number }”既可能是开新局，也可能是开火，请输入“init { $number }”或“shoot i{ $number }”
typing_missing = 缺少{ typing_part }
typing_twice = { typing_part }写了两次
typing_unexpected = { $input }不应出现在这里
typing_not_a_number = { $input }不是正整数
typing_not_a_cell = { LETTERS() ->
    [columns] { $input }不是坐标，请先写列再写行，如 b4；{ $range }
   *[rows] { $input }不是坐标，请先写行再写列，如 b4；{ $range }
}
typing_not_latin = { $input }中的字母不是拉丁字母，请切换到英文输入后重新输入坐标
typing_off_grid = { $input }不在棋盘内
typing_not_a_ship = { $input }不是军舰，这支舰队有{ $ships }
typing_not_an_orientation = { $input }不是方向，请用 h 或 v
typing_not_a_heading = { $input }不是航向，请用 n、e、s 或 w
typing_two_headings = 从角上发射的鱼雷有两个方向，请输入“{ $one }”或“{ $other }”
typing_wrong_ends = { $one } 和 { $other } 不能作为{ ship }的两端，它长 { $length } 格，须横放或竖放
typing_not_an_opponent = { $input }不是对手，可选的有 { $words }；也可用“versus NAME”与真人对战
typing_not_a_setting = { $input }不是设置项，可选的有 { $words }
typing_bad_value = { $setting } 不能设为{ $input }，可选值为 { $allowed }
typing_not_a_relay = { $input }不是中继，请选 default、off，或输入地址，如 https://relay.example.org
typing_not_a_date = { $input }不是日期，请写出年、月、日，如 2026-12-01
typing_not_a_port = { $input }不是端口，请在 1 到 65535 之间选择
typing_long_chat = 一条聊天消息最多 { $most } 个字符，请缩短
typing_unconfirmed = 这会删除所有已结束的对局，确定的话请输入“history clear confirm”
