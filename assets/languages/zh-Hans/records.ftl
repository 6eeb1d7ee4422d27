record_score = 与电脑对战：{ $wins } 胜 { $losses } 负。
record_abandoned = 中止：{ $games } 局
record_accuracy = 生涯命中率：{ $accuracy }%，共 { $shots } 炮
record_streak = 连胜：当前 { $now } 局，最长 { $best } 局
record_against = 对战{ rank }：{ $wins } 胜 { $losses } 负
record_by_mode = { $mode ->
    [missions] 任务：{ $wins } 胜 { $losses } 负
    [hunts] 猎舰：完成 { $wins } 次，放弃 { $losses } 次
    [one_screen] 同屏对战：{ $wins } 胜 { $losses } 负
   *[network] 联机对战：{ $wins } 胜 { $losses } 负
}
record_head_to_head = 与 { $name } 交手：{ $wins } 胜 { $losses } 负
record_by = { $measure ->
    [time] 按用时
    [accuracy] 按命中率
   *[shots] 按炮数
}
record_game_number = （第 { $number } 局）
record_high_scores = 最佳纪录，即你在每套规则下对每位对手的最佳无辅助胜局：
record_no_high_score = 还没有无辅助的胜局。
record_history = 你的对局，从新到旧：
record_no_history = 还没有已结束的对局。
record_ending = { $ending ->
    [won] 获胜
    [lost] 落败
    [surrendered] 投降
   *[abandoned] 中止
}
record_shots = { $shots } 炮
record_per_cent = { $figure }%
record_assisted = （有辅助）

record_contents = { $games } 场对局、{ $battles } 场未完成的对局和 { $patterns } 个阵型
record_nothing_new = { $path } 中的对局和阵型你都已经有了。
record_restored = { $is_stored ->
    [yes] { $has_progress ->
        [yes] 已从 { $path } 恢复 { record_contents }，以及星数、猎舰、谜题或军衔的进度。
       *[no] 已从 { $path } 恢复 { record_contents }。
    }
   *[no] { $has_progress ->
        [yes] 已从 { $path } 读取 { record_contents }，以及星数、猎舰、谜题或军衔的进度，但暂时无法保存。
       *[no] 已从 { $path } 读取 { record_contents }，但暂时无法保存。
    }
}
record_cut_short = 这还不是全部，请再恢复一次以取得其余内容。
record_players = { $are_new ->
    [yes] 新增的玩家：{ $names }。
   *[no] 匹配的玩家：{ $names }。
}
record_known_as = { $there }（本机为 { $here }）

record_way_to_rank = 还需战胜{ rank } { $wins } 次
record_highest_rank = 最高军衔
record_how_rank_comes = 战胜某位军官或更强的对手三次，即可获得该军衔。用过提示或概率的胜局不算。
record_rank = 你的军衔是{ rank }。
record_next_rank = 再战胜{ rank } { $wins } 次即可晋升。
record_new_battle = 按上次的规则开战
record_measure = { $measure ->
    [time] 用时
    [accuracy] 命中率
   *[shots] 炮数
}
record_promoted = 晋升为{ rank }
record_first_win = 首次战胜{ rival.end }
record_new = 新纪录：{ $measures }
record_ready_for = 你可以挑战{ rank }了：输入“opponent { $rank }”。
record_honour = { $honour }！
record_own_handicap = 你的优待：{ $aids }
record_their_handicap = { $name } 的优待：{ $aids }
