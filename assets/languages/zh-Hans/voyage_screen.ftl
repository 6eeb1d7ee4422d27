sailing_hull = 耐久 { $hull }/{ $most }
sailing_flagship = 你的旗舰
sailing_surrender = 远航将到此结束，并记为失败。

sailing_sea = { $cleared ->
    [yes] 海域 { $number } · 已通过
   *[no] 海域 { $number }
}
sailing_sea_before = 上一片海域
sailing_sea_after = 下一片海域
sailing_harbour_label = 港口
sailing_here = 你在这里
sailing_harbour = 港口：你的旗舰、危险度和航线码
sailing_place = 第 { $number } 站，{ $name }
sailing_legend = { $kind ->
    [dock] 大幅修复
    [workshop] 更多改装
   *[depot] 更多补给
}
sailing_legend_hazard = 险情

sailing_tab = { $number }. { $name }
sailing_sail = 驶向此处
sailing_next_stop = 选择一站
sailing_doctrine = 条令
sailing_bounty = 赏金：{ $stores }
sailing_rewards = 获胜后任选一项
sailing_last_stop = 赢下这一站，远航即告胜利。

sailing_code = 航线码
sailing_copy_code = 复制
sailing_code_about = 朋友用这个航线码，就能航行同一片海域。
sailing_friends_code = 朋友的航线码
sailing_use_code = 使用

sailing_hunt_won = 猎舰成功
sailing_choose_reward = 选择一项奖励
sailing_take = 选择第 { $number } 项：{ $reward }
sailing_kind_repair = 即时
sailing_kind_refit = 改装
sailing_kind_stores = 补给
sailing_repair = { $gain ->
    [0] 你的耐久已满。
   *[other] 耐久立即从 { $from } 恢复到 { $to }。
}

sailing_price = { $even ->
    [yes] 下次未命中扣 { $most } 点
   *[no] 下次未命中扣 { $least } 到 { $most } 点
}
sailing_officers_doctrine = { rank }的条令
sailing_hazard_ended = { $hazard }：已解除。
sailing_enemy_fleet = 敌方舰队
sailing_kit = 补给与改装
sailing_times_left = { $left ->
    [0] 本场的次数已用完。
   *[other] 本场还能生效 { $left } 次。
}
sailing_free = { $short ->
    [yes] 0
   *[no] 免扣
}
sailing_gained = { $short ->
    [yes] +{ $hull }
   *[no] +{ $hull } 耐久
}
sailing_paid = { $short ->
    [yes] −{ $hull }
   *[no] −{ $hull } 耐久
}
sailing_legend_range = 到最近未中弹舰格的步数
sailing_legend_water = 更近处：确定无舰
sailing_legend_crossing = 两环在此相交

sailing_grading = 正在逐炮评分……
sailing_move = 第 { $number }/{ $moves } 步
sailing_move_before = 上一步
sailing_move_after = 下一步
sailing_ended = { $won ->
    [yes] 远航胜利
   *[no] 远航结束
}
sailing_account = 耐久都去哪了？点击一站即可复盘
sailing_next_danger = 危险度 { $danger }
