hunt_rules = { $size }、{ $ships } 艘舰
hunt_islands = 岛屿
hunt_apart = 互不相邻
hunt_salvos = 齐射
hunt_under_par = 比标准少 { $shots } 炮
hunt_at_par = 与标准持平
hunt_over_par = 比标准多 { $shots } 炮
hunt_score = { $assisted ->
    [yes] { $shots } 炮，{ $against_par }，有辅助
   *[no] { $shots } 炮，{ $against_par }
}
hunt_given_up = { $assisted ->
    [yes] { $shots } 炮后放弃，有辅助
   *[no] { $shots } 炮后放弃
}
hunt_streak = { $days ->
    [0] 暂无连续记录
   *[other] 连续 { $days } 天
}
hunt_no_return_fire = 敌方不会还击。
hunt_volley = 每次齐射 { $shots } 炮。
hunt_begins = { $counts ->
    [yes] { $date } 的猎舰开始：{ $rules }，标准 { $par } 炮。本次计入成绩。
   *[no] { $date } 的猎舰开始：{ $rules }，标准 { $par } 炮。本次只算练习。
}
hunt_ended = 你的猎舰成绩：{ $score }。
hunt_streak_kept = { $days ->
    [0] 你还没有连续记录。
   *[other] 你已连续完成 { $days } 天。
}
hunt_next_is_practice = 再次挑战只算练习。
hunt_was_practice = 这次只算练习。
hunt_how_to_share = 输入“share”可获得能粘贴分享的成绩。
hunt_shared = { $counts ->
    [yes] 海战棋每日猎舰 { $date }
   *[no] 海战棋每日猎舰 { $date }（练习）
}
hunt_shared_score = 标准 { $par } 炮，成绩：{ $score }
share_level = 难度 { $level }/{ $levels }
hunt_unplayed = { $rules }，标准 { $par } 炮
hunt_today = { $streak }。今天（{ $today }）：{ $score }。
