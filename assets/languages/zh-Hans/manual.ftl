manual_no_return_fire = 敌方不会还击。
manual_opener = { $who ->
    [you] 你先开火。
    [enemy] 敌方先开火。
   *[named] { $name } 先开火。
}
manual_host_opens = { $opener ->
    [first] 房主先开火。
    [second] 加入方先开火。
   *[toss] 掷硬币决定谁先开火。
}
manual_land = 陆地上不能放舰，也不能被炮击。
manual_rings = 步数沿行和列计算，可以越过陆地。更近的水域会标为无舰；恰好在该距离上的格子构成距离环，命中其中一格后环才消失。
manual_lie = 军舰可横放或竖放。
manual_cells = { LETTERS() ->
    [columns] 格子的坐标由列的字母和行的数字组成，如 b3 是第二列的第三格。
   *[rows] 格子的坐标由行的字母和列的数字组成，如 b4 是第二行的第四格。
}
manual_heading = { $topic }：
manual_usage = 用法：{ $syntax }
manual_init = { LETTERS() ->
    [columns] SIZE 为 6 到 15，或写成列数和行数，如 10x14。每组的第一个词是默认值。
   *[rows] SIZE 为 6 到 15，或写成行数和列数，如 10x14。每组的第一个词是默认值。
}
manual_own_fleet = 自定义舰队：最多 20 艘，每艘长 1 到 5 格。
manual_fixed_salvo = 每回合炮数固定（2 到 9），与幸存舰数无关。
manual_example = 例如：{ $example }
manual_aliases = 也可写作：{ $words }
manual_starting = 开始对局
manual_progress = 战役与每日猎舰
manual_voyage = 远航
manual_puzzles = 海战谜题
manual_people = 玩家
manual_network = 联机
manual_deploying = 布阵
manual_fighting = 战斗
manual_weapons = 武器（武器库规则）
manual_coaching = 教练
manual_records = 记录
manual_other = 其他

manual_opponents = 对手，以及各自击沉经典舰队平均所需的炮数：
manual_players = 玩家：
manual_rule_set = { $name }：{ $rules }
manual_rule_sets = 你的规则：
manual_no_rule_set = 你还没有自己的规则，输入“rules save NAME”可保存本局的规则。
manual_presets = 预设规则：
manual_pattern = { $name }（适用于 { $rules }）{ $layout }
manual_patterns = 阵型：
manual_no_pattern = 还没有保存过阵型，输入“pattern save NAME”可保存你的布局。
manual_setting = { $about }（{ $allowed }）
manual_relay = 帮两台电脑建立连接（default、off 或一个地址）
