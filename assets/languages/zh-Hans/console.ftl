console_welcome = 欢迎登舰。可用鼠标或触屏操作，也可在此输入命令。
console_welcome_back = 欢迎回来，{ $name }。
console_empty = 每次点击对应的命令都会显示在这里。
console_log = 日志
console_fold = 收起日志
console_unfold = 展开日志
console_command_box = 命令
console_type_command = 输入命令：{ $commands }
console_type_command_short = 输入 { $commands }
console_keys = Tab 补全 · ↑ 历史
console_keys_in_game = Tab 补全 · ↑ 历史 · F6 切到棋盘
console_keys_from_grid = 按 F6 在此输入

console_type_ready = 输入 ready 或 help
console_type_volley = 输入齐射坐标（如 b4 c5 d6）或 help
console_type_cell = 输入坐标（如 b4）或 help
