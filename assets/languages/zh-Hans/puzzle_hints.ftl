puzzle_hint_line = { $name }。{ $reason }

puzzle_step_full = { $total ->
    [0] 总数为零
   *[other] 已经凑齐
}
puzzle_step_full_why = { $total ->
    [0] { puzzle_line }的总数是 0，所以全是水格。
   *[other] { puzzle_line }已有 { $total } 个舰格，所以其余都是水格。
}

puzzle_step_needs_all = 空位刚好够
puzzle_step_needs_all_why = { puzzle_line }还缺 { $needs } 个舰格，空白格也正好只剩这么多，所以 { $cells } 必是舰格。

puzzle_given_part = { $given ->
    [W] 水格
    [S] 一艘完整的单格舰
    [T] 军舰的上端
    [B] 军舰的下端
    [L] 军舰的左端
    [R] 军舰的右端
    [C] 军舰的中段
   *[V] 军舰的一部分
}
puzzle_step_goes_on = 从一端延伸
puzzle_step_goes_on_why = 已知 { $cell } 是{ puzzle_given_part }，所以这艘舰会延伸到 { $cells }。
puzzle_step_given_water = 已知格旁是水
puzzle_step_given_water_why = 已知 { $cell } 是{ puzzle_given_part }，而军舰互不相邻，所以 { puzzle_are_water }。
puzzle_are_water = { $cells } 是水格

puzzle_step_corners = 斜角必是水
puzzle_step_corners_why = { $piece } 处的军舰不与别的舰相邻，斜角也不行，所以 { puzzle_are_water }。

puzzle_step_middle = 中段连着两头
puzzle_step_middle_blocked = { $way ->
    [horizontal] 已知 { $cell } 是军舰的中段，竖着放不下，所以只能横放，经过 { $cells }。
   *[vertical] 已知 { $cell } 是军舰的中段，横着放不下，所以只能竖放，经过 { $cells }。
}
puzzle_step_middle_joined = 已知 { $cell } 是军舰的中段，一侧已是舰格，所以另一侧的 { $cells } 也是舰格。

puzzle_step_ends = 已达最大长度
puzzle_step_ends_why = { $piece } 处的军舰已有 { $length } 格，与舰队中最长的一样长，不能再延伸，所以 { puzzle_are_water }。

puzzle_step_only_place = 唯一的位置
puzzle_step_only_place_why = { $ships ->
    [1] 剩下最长的是一艘 { $length } 格舰，只有一处放得下，所以 { $cells } 必是舰格。
   *[other] 剩下最长的是 { $ships } 艘 { $length } 格舰，只有 { $ships } 处放得下，所以 { $cells } 必是舰格。
}

puzzle_step_cannot_grow = 不能再延伸
puzzle_step_too_long_why = 剩下的军舰最长 { $longest } 格，若 { $cells } 是舰格，{ $piece } 处的舰段就会超过这个长度。
puzzle_step_cannot_grow_why = 按现有的总数和标记，剩下的军舰都无法同时占据 { $piece } 处的舰段和 { $cells }。

puzzle_step_no_room = 空间不够
puzzle_step_gap_why = 剩下的军舰最短也有 { $shortest } 格，这个空隙放不下，所以 { puzzle_are_water }。
puzzle_step_no_room_why = 单格舰已经找齐，更长的舰若经过 { $cell }，要么放不下，要么超出第 { $row } 行或第 { $column } 列的总数，所以它是水格。

puzzle_step_must_grow = 必须延伸
puzzle_step_must_grow_why = { $is_outgrown ->
    [yes] 已没有 { $length } 格舰可找，{ $piece } 处的舰段必须延伸，而那里放得下的舰都会经过 { $cells }。
   *[no] { $piece } 处的舰段不能到此为止，而那里放得下的舰都会经过 { $cells }。
}

puzzle_step_shared = 怎么放都经过
puzzle_step_shared_why = { $ships ->
    [1] 那艘 { $length } 格舰无论怎么放都会经过 { $cells }，所以那里必是舰格。
   *[other] 剩下的 { $ships } 艘 { $length } 格舰若不经过 { $cells } 就放不下，所以那里必是舰格。
}

puzzle_step_ruled_out = 怎么放都挨着
puzzle_step_ruled_out_why = { $ships ->
    [1] 那艘 { $length } 格舰无论怎么放都会挨着 { $cells }，所以那里必是水格。
   *[other] 若 { $cells } 是舰格，剩下的 { $ships } 艘 { $length } 格舰就放不下了，所以那里必是水格。
}

puzzle_step_wrong = 标错了
puzzle_step_wrong_why = { $mark ->
    [ship] { $cell } 不是舰格，请先清除这个标记再继续。
   *[water] { $cell } 不是水格，请先清除这个标记再继续。
}

puzzle_what_if = 假设
puzzle_what_if_why = { $mark ->
    [ship] 若 { $cell } 是水格就会推出矛盾，所以它必是舰格。
   *[water] 若 { $cell } 是舰格就会推出矛盾，所以它必是水格。
}
puzzle_what_if_too_long = 穷举所有可能即可证明，只是步骤多得没人跟得上。
puzzle_suppose = { $mark ->
    [ship] 假设 { $cell } 是舰格。
   *[water] 假设 { $cell } 是水格。
}
puzzle_hence = { $mark ->
    [ship] 所以 { $cell } 不可能是水格，必是舰格。
   *[water] 所以 { $cell } 不可能是舰格，必是水格。
}
puzzle_fault_over = 但这样一来，{ puzzle_line }的舰格就超过了总数。
puzzle_fault_short = 但这样一来，{ puzzle_line }剩下的格子就凑不够总数了。
puzzle_fault_touching = 但这样一来，{ $cell } 处的军舰就与另一艘斜角相邻了。
puzzle_fault_middle = 但这样一来，已知的中段 { $cell } 就无法两侧都是舰格了。
puzzle_fault_too_many = 但这样一来，{ $length } 格舰的数量就超出舰队编成了。
puzzle_fault_no_place = { $places ->
    [0] 但还有 { $length } 格舰没找到，按现在的标记和总数，它已无处可放。
   *[other] 但这样一来，还没找到的 { $length } 格舰总共只剩 { $places } 处可放，不够用了。
}
puzzle_fault_stranded = 但这样一来，剩下的军舰都对不上 { $cell } 处的舰段了。
