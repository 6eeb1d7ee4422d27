guide_tab_rules = 规则
guide_tab_commands = 命令
guide_tab_keys = 按键

guide_this_game = 本局

guide_mouse = 鼠标操作
guide_place = 放置军舰
guide_place_how = 从船坞拖出，或先点军舰再点棋盘。
guide_move = 移动
guide_move_how = 再次拖动，也可拖回船坞。
guide_rotate = 旋转
guide_rotate_how = 在军舰上点右键或滚动滚轮，拖动时也可以。触屏上轻点即可。
guide_fire = 开火
guide_fire_how = 点击敌方海域中的一格。
guide_salvo = 齐射
guide_salvo_how = 为每一炮点选一格，再按“齐射开火”。
guide_note = 记笔记
guide_note_how = 右键点击或长按敌方的格子。
guide_weapon = 使用武器
guide_weapon_how = 先点武器按钮，再点棋盘。触屏上点一次瞄准，再点一次发射。

guide_command = 命令操作
guide_deploy = 布阵
guide_deploy_how = 输入 put carrier a1 h 或 random，再输入 begin。
guide_shoot = 开火
guide_shoot_how = 输入 shoot b4，或只输入 b4。
guide_two_players = 双人对战
guide_two_players_how = 选择“游戏 › 双人对战”，或输入 versus NAME。一人布阵时另一人移开视线，之后双方舰队都保持隐藏，直到结束。
guide_network = 联机
guide_network_how = 选择“游戏 › 创建对局”获取邀请码，发给朋友，让对方粘贴到“游戏 › 加入对局”。双方都可以关闭窗口，稍后再继续。
guide_saving = 保存
guide_saving_how = 每一步都会保存。随时可以关闭窗口，回来后接着玩。
guide_aliases = 也可写作 { $aliases }。

guide_grid = 在棋盘上
guide_arrows = 方向键
guide_arrows_how = 移动光标。
guide_enter = Enter
guide_enter_how = 拿起或放下军舰。在空白水域上则从船坞取出下一艘。战斗中用于开火或标记。
guide_shift_enter = Shift+Enter
guide_shift_enter_how = 在敌方的格子上记笔记。
guide_space = R 或空格
guide_space_how = 旋转军舰。R 也可旋转武器。
guide_delete = Delete
guide_delete_how = 把军舰收回船坞。
guide_grid_escape = Esc
guide_grid_escape_how = 放回军舰，或收起武器。

guide_box = 在命令框中
guide_up_down = 上、下
guide_up_down_how = 调出之前输入的内容。
guide_tab = Tab
guide_tab_how = 补全命令。命令框为空时，移到棋盘和按钮。
guide_box_escape = Esc
guide_box_escape_how = 关闭打开的内容，没有则清空输入。

guide_lists = 在复盘、列表和日志中
guide_left_right = 左、右
guide_left_right_how = 逐炮查看。
guide_shift_left_right = Shift+左、右
guide_shift_left_right_how = 跳到上一个或下一个失误。
guide_home_end = Home、End
guide_home_end_how = 跳到开头或末尾。
guide_pages = PgUp、PgDn
guide_pages_how = 翻页。

guide_anywhere = 任意位置
guide_shortcut = { $control }：{ $tip }

guide_puzzle_mark = 标记
guide_puzzle_mark_how = 点击可在舰格、水格、无标记之间切换。右键标为水格。拖动可连续标记。
guide_puzzle_fill = 填充
guide_puzzle_fill_how = 点击总数，可把该行或该列的其余格子标为水格。总数凑齐后会变暗，无法满足时会变红。
guide_puzzle_keys = 按键
guide_puzzle_keys_how = F6 切到棋盘。方向键移动，也可移到总数上。空格或 Enter 相当于点击，Shift+Enter 标为水格，Delete 清除标记。Shift 加方向键可连续标记。
guide_puzzle_type = 输入
