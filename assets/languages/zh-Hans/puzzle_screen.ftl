solitaire_level = 难度
solitaire_time = 用时
solitaire_minutes = { $minutes } 分钟
solitaire_pause = 暂停
solitaire_paused = 已暂停
solitaire_fleet = 舰队
solitaire_length = { $length } 格
solitaire_left = { $ships ->
    [0] 已找齐
   *[other] 剩 { $ships } 艘
}
solitaire_rules = 规则
solitaire_given = 已知格：不能更改
solitaire_mark_with = 标记为
solitaire_tool = { $mark ->
    [ship] 舰格
   *[water] 水格
}
solitaire_by_click = 左键
solitaire_by_right_click = 右键
solitaire_more = 更多
solitaire_copy_id = 复制 ID

solitaire_grid = 谜题棋盘
solitaire_cell = { $cell }，{ $mark ->
    [ship] 舰格
    [water] 水格
   *[off] 空白
}
solitaire_given_cell = { $cell }，已知：{ puzzle_given_part }
solitaire_total = { puzzle_line }，总数 { $total }，{ $state ->
    [met] 已凑齐
    [broken] 无法满足
   *[unmet] 已标 { $marked } 格
}
solitaire_total_action = 把该行或该列的其余格子标为水格

solitaire_hint = 提示
solitaire_stuck = 卡住了？
solitaire_stuck_note = 提示会给出最简单的下一步，并说明理由。
solitaire_ask = 获取提示
solitaire_show_me = 教教我
solitaire_begin = 开始
solitaire_got_it = 明白了
solitaire_fill_in = 填入
solitaire_take_off = 清除标记
solitaire_stage = { $stage }/{ $stages }
solitaire_next = 下一步
solitaire_previous = 上一步
solitaire_last = 跳到最后
solitaire_former_places = 轮廓线是它原本可以放的位置。
solitaire_checked = 已检查
solitaire_how_fill = 点击对应的总数，把其余格子填为水格。
solitaire_how_ship = { $count ->
    [1] 点击亮起的格子。
   *[other] 逐个点击亮起的格子，或沿着它们拖动。
}
solitaire_how_water = { $has_touch ->
    [yes] 点两下可标为水格，也可先选“水格”。
   *[no] 点右键或点两下左键，都可标为水格。
}

solitaire_solved = 解开了！
solitaire_copied = 已复制
solitaire_next_lesson = 下一课
solitaire_lessons_done = 更多技巧见提示

puzzles_title = 谜题
puzzles_continue = 继续
puzzles_learn = 三道题轻松入门
puzzles_learn_note = 只靠推理找出隐藏的舰队。每一课都会教你怎么做。
puzzles_lesson = { $number }. { puzzle_lesson_title }
puzzles_lesson_done = 已解出
puzzles_new = 新谜题
puzzles_size = 尺寸
puzzles_start = 开始解谜
puzzles_making = 请稍候……
puzzles_today = 今日谜题
puzzles_today_note = 人人同一题，从周一到周日越来越难。
puzzles_play_today = 挑战今日谜题
puzzles_play_again = 再玩一次
puzzles_day_unsolved = 未解出
puzzles_weekday = { $weekday ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
puzzles_pasted = 朋友的谜题
puzzles_id_box = 粘贴谜题 ID
puzzles_open = 打开

career_tab_puzzles = 谜题
career_no_puzzles = 你还没解出过谜题。各尺寸和难度的最佳用时会列在这里。
career_best_times = 未用提示的最佳用时
career_puzzles_solved = { $hinted ->
    [0] { puzzle_count }
   *[other] { puzzle_count }，其中 { $hinted } 道用过提示
}
career_latest_puzzles = 最近
