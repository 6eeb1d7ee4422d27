puzzle_name = 海战谜题
puzzle_numbered = 第 { $number } 题
puzzle_daily = { $date } 的谜题
puzzle_lesson = 第 { $number }/{ $lessons } 课
puzzle_pasted = 分享的谜题
puzzle_kind = { $size }，{ option_word }
puzzle_line = { $is_row ->
    [yes] 第 { $name } 行
   *[no] 第 { $name } 列
}
puzzle_found = 已找到 { $found }/{ $ships } 艘
puzzle_hints = { $hints ->
    [0] 未用提示
   *[other] 提示 { $hints } 次
}
puzzle_count = 解出 { $solved } 道
about_level = { $option ->
    [easy] 只靠总数和已知格就够了。
    [normal] 还需要考虑剩下哪些军舰。
    [hard] 还需要比较军舰可能的位置，并做简短的假设。
   *[expert] 还需要做更长的假设。
}

puzzle_rule_fleet = 棋盘上藏着一支舰队，各舰长度已知。标出所有舰格即可解开谜题。
puzzle_rule_totals = 每个总数表示该行或该列有几个舰格。
puzzle_rule_apart = 军舰互不相邻，斜角也不行。
puzzle_rule_reason = 答案唯一，靠推理就能找到，无需猜测。
puzzle_rule_commands = { LETTERS() ->
    [columns] “mark b4 b5 ship”和“mark c1-c4 water”用于标记，“fill d”把第 D 列的其余格子标为水格，“hint”讲解一步。
   *[rows] “mark b4 b5 ship”和“mark c1-c4 water”用于标记，“fill d”把第 D 行的其余格子标为水格，“hint”讲解一步。
}

puzzle_lesson_title = { $number ->
    [1] 总数
    [2] 已知格
   *[3] 舰队
}
puzzle_lesson_start = { $number ->
    [1] 这里藏着六艘舰。右侧和下方的总数表示该行或该列有几个舰格。把必定是水的格子标出来，军舰自然会现身。
    [2] 军舰互不相邻，斜角也不行。带折角的是已知格。尖头的是军舰的一端；带四个箭头的是军舰的中段，那艘舰可能横放，也可能竖放。
   *[3] 这次光靠总数就不够了。看看还有哪些军舰没找到，它们又能放在哪里。
}
puzzle_lesson_alone = { $number ->
    [1] 看看哪一行或哪一列的舰格已凑齐，或空位刚好够用。
    [2] 该你了。看看哪一行或哪一列的舰格已凑齐，或空位刚好够用。
   *[3] 该你了。利用总数，并把每艘舰的四周标为水格。
}

puzzle_begun = { $title }：{ $kind }。舰队为 { $fleet }。
puzzle_resumed = 继续：{ $title }，{ $kind }，{ $found }。
puzzle_for_practice = 这道题只算练习，不影响连续天数。
puzzle_marked = { $mark ->
    [ship] { $cells }：已标为舰格。
    [water] { $cells }：已标为水格。
   *[off] { $cells }：已清除标记。
}
puzzle_many_cells = { $count } 个格子
puzzle_nothing_to_fill = 该行或该列已没有空白格。
puzzle_undone = 已撤销。
puzzle_redone = 已重做。
puzzle_cleared = 已清除你的标记。输入“undo”可恢复。
puzzle_rewound = { $moves ->
    [0] 没有错误标记，无需撤销。
   *[other] 已撤销 { $moves } 步，现在没有错误标记了。
}
puzzle_ship_found = 找到一艘完整的 { $length } 格舰，起于 { $head }。
puzzle_lines_broken = { $lines }的总数已无法满足。
puzzle_clash = 这些标记违反了规则：军舰不能相邻，且须与舰队和已知格相符。
puzzle_checked = { $wrong ->
    [0] 没有错误标记。
   *[other] 有 { $wrong } 个标记是错的。
}
puzzle_offer_rewind = 输入“rewind”可回到首次出错之前。
puzzle_hint_hidden = 提示已隐藏。
puzzle_board_key = 图例：# 舰格，~ 水格，. 空白。已知格：O 单格舰，< > ^ v 一端，+ 中段，@ 任意部位，= 水格。
puzzle_board_left = 尚未找到：{ $fleet }。
puzzle_solved = 已解出，用时 { $time }，{ puzzle_hints }。
puzzle_lesson_solved = 已解出，用时 { $time }
puzzle_solved_in_brief = 用时 { $time } 解出，{ puzzle_hints }
puzzle_new_best = 刷新最佳用时
puzzle_first_best = 创下首个纪录
puzzle_best_is = 你的最佳用时为 { $time }
puzzle_repeat = 以前解过
puzzle_hinted = 用过提示，不计最佳用时
puzzle_after = 输入“puzzle”再来一题，输入“share”获取成绩。
puzzle_shared = { puzzle_name }，{ $kind }
puzzle_shared_daily = { puzzle_name } { $date }，{ $kind }
puzzle_today = 今日谜题：{ $kind }
puzzle_today_solved = 今日谜题已解出，用时 { $time }，{ puzzle_hints }
puzzle_figures_heading = 谜题：{ puzzle_count }。
puzzle_figures = { $kind }：{ puzzle_count }，其中 { $hinted } 道用过提示
puzzle_figures_best = 最佳 { $time }

puzzle_none_on_view = 这是谜题中的操作，输入“puzzle”可开始一题
puzzle_on_view = 这是战斗中的操作，而你正在解谜；输入“new”可开始战斗，谜题会保留
puzzle_is_solved = 这道题已解出，输入“puzzle”再来一题
puzzle_given = { $cell } 是已知格，不能更改
puzzle_nothing_to_undo = 没有可撤销的操作，你还没标记过格子
puzzle_nothing_to_redo = 没有可重做的操作，你还没撤销过
puzzle_nothing_to_clear = 没有可清除的标记
puzzle_no_solution = 这道题无解，请检查 ID 是否复制完整
puzzle_several_solutions = 这道题有多个解，无法靠推理解出，请检查 ID 是否复制完整
puzzle_too_hard = 这道题的线索太少，搜索 { $tries } 次仍无法判断答案是否唯一
puzzle_elsewhere = 这道题已在另一个游戏窗口中打开，请在那边继续，或先在那边输入“pause”
puzzle_all_given = 这道题已给出所有舰格，没什么可解的
puzzle_to_come = { $date } 的谜题还没开放，今天是 { $today }
puzzle_none_on = { $date } 没有谜题，第一道是在 { $first }
puzzle_no_such_lesson = 没有第 { $number } 课，请在 1 到 { $lessons } 之间选择
puzzle_nothing_to_share = { $date } 的谜题还没解出，输入“puzzle daily { $typed }”即可开始
puzzle_bad_size = { $input }不是有效的谜题尺寸，请在 { $least } 到 { $most } 之间选择
puzzle_not_a_line = { LETTERS() ->
    [columns] { $input }不是行或列，请输入列的字母（A 到 { $letter }）或行的数字（1 到 { $number }）
   *[rows] { $input }不是行或列，请输入行的字母（A 到 { $letter }）或列的数字（1 到 { $number }）
}
puzzle_not_in_line = { $one } 和 { $other } 不在同一行或同一列，无法连成一段

puzzle_id_missing = 这不是谜题 ID；ID 以尺寸和舰队开头，如 6x6f3,3,2,1:
puzzle_id_seed = 这是 Boats 的随机种子，只有 Boats 能读取；请复制它的游戏 ID，即带冒号的那个
puzzle_id_no_totals = ID 到舰队就结束了，后面还须有冒号和各个总数
puzzle_id_size = ID 中的棋盘有 { $columns } 列 { $rows } 行，两者都须在 { $least } 到 { $most } 之间
puzzle_id_long_ship = ID 中有一艘长 { $length } 格的舰，而最长只支持 { $most } 格
puzzle_id_fleet = ID 中最长的舰有 { $longest } 格，从 1 格到该长度都须给出舰数，但实际给了 { $found } 个数
puzzle_id_no_ships = ID 中的舰队没有军舰
puzzle_id_many_ships = ID 中的舰队超过了 { $most } 艘的上限
puzzle_id_number = ID 中应是数字的地方出现了{ $input }
puzzle_id_totals = ID 需要 { $wanted } 个总数（每行每列各一个），但实际有 { $found } 个
puzzle_id_total = ID 中{ puzzle_line }的总数超过了它的格数
puzzle_id_letter = ID 的格子部分出现了{ $input }，那里只能是 a 到 z 以及 W、S、T、B、L、R、C、V
puzzle_id_cells = ID 中的格子比棋盘的还多
