voyage_title = 远航
voyage_danger = 危险度 { $danger }
voyage_hull = 耐久 { $hull }
voyage_stop_of = 第 { $stop }/{ $stops } 站
voyage_explained = { $name }：{ $sentence }
voyage_stop_kind = { $kind ->
    [dock] 船坞
    [workshop] 工坊
   *[depot] 补给站
}
voyage_waters = { $islands ->
    [yes] { $size }，有岛屿，敌舰长 { $lengths } 格
   *[no] { $size }，敌舰长 { $lengths } 格
}
voyage_doctrine = 条令：{ $sentence }
voyage_hazard = 险情，{ $hazard }
voyage_bounty = 赏金，{ $stores }
voyage_reward = 奖励，{ $reward }
voyage_store = { $store ->
    [barrage] 弹幕
    [strike] 空袭
    [torpedo] 鱼雷
    [broadside] 舷炮
    [sonar] 声呐
   *[count] 清点
}
voyage_supply = { voyage_store } × { $count }
voyage_count_about = 清点一行或一列中的舰格数。
voyage_repair = 修复 { $hull }
voyage_repair_about = 立即修复最多 { $hull } 点耐久。

voyage_begun = { $flagship }起航，危险度 { $danger }。
voyage_repeat = 你航行过这片海域，本次远航不计最佳成绩。
voyage_resumed = 已回到{ $flagship }，危险度 { $danger }，{ $stop }。
voyage_flagship_state = { $flagship }的耐久为 { $hull }/{ $most }。
voyage_choose_stop = { $sea }，{ $stop }。输入“sail N”选择：
voyage_choose_reward = 输入“take N”选择奖励：
voyage_prompt_stop = 请选择下一站。
voyage_prompt_reward = 请选择一项奖励。
voyage_leg = 第 { $stop } 站，{ $sea }：
voyage_leads_to = 可通往 { $stops }。
voyage_arrival = { $stop }：{ $waters }。
voyage_taken = 你选择了{ $reward }。
voyage_afloat = 幸存敌舰：{ $ships }。
voyage_hunt_won = { $lost ->
    [0] 全歼敌舰，耐久毫无损失。
   *[other] 全歼敌舰，损失 { $lost } 点耐久。
}
voyage_attack_result = { voyage_store }：{ $result }。
voyage_bounty_won = 获得赏金：{ $stores }。
voyage_harbour_won = 港口为你修复最多 { $hull } 点耐久。

voyage_news_free = 这次未命中不扣耐久。
voyage_news_dearer = 这次未命中多扣 1 点耐久。
voyage_news_repaired = 修复最多 { $hull } 点耐久。
voyage_news_bearing = { $cell } 的距离环上，{ $ways }有舰。
voyage_quarter = { $way ->
    [n] 北侧
    [e] 东侧
    [s] 南侧
   *[w] 西侧
}
voyage_news_range = { $range ->
    [0] { $cell } 有舰。
   *[other] 从 { $cell } 测得的距离为 { $range }。
}
voyage_news_way = { $way ->
    [horizontal] { $cell } 处的敌舰是横向的。
   *[vertical] { $cell } 处的敌舰是纵向的。
}
voyage_news_skipped = { $hit ->
    [yes] 炮弹弹跳到 { $cell }，命中。
   *[no] 炮弹弹跳到 { $cell }，未命中。
}
voyage_news_granted = 获得新补给：{ voyage_store }。
voyage_line_name = { $row ->
    [yes] 第 { $line } 行
   *[no] 第 { $line } 列
}
voyage_total = { $cells ->
    [0] { voyage_line_name }已没有舰格。
   *[other] { voyage_line_name }还剩 { $cells } 个舰格。
}
voyage_sighted = { $count ->
    [0] 附近没有敌舰。
   *[other] { $cells } 有舰。
}

voyage_won = 你击败了最后一位军官，还剩 { $hull } 点耐久，远航胜利。
voyage_lost = 耐久耗尽，远航止步于第 { $stop } 站。
voyage_given_up = 你掉头返航，远航止步于第 { $stop } 站。
voyage_visit_hull = { $repaired ->
    [0] 损失 { $lost } 点耐久
   *[other] 损失 { $lost } 点耐久，修复 { $repaired } 点
}
voyage_account = 起航时有 { $start } 点耐久，因未命中损失 { $lost } 点，修复了 { $repaired } 点。
voyage_danger_opened = 危险度 { $danger } 已解锁
voyage_best = 刷新最佳成绩
voyage_best_line = 最佳：{ $best }
voyage_result = { $won ->
    [yes] 获胜，剩 { $hull } 点耐久
   *[no] 止步第 { $stop } 站
}
voyage_mark_assisted = 有辅助
voyage_mark_repeat = 航行过的海域
voyage_record = { $voyages ->
    [0] 九场猎舰，一舰到底
   *[other] 远航 { $voyages } 次，{ $wins } 胜
}
voyage_share = 海战棋远航：{ $result }

voyage_assisted = 本次远航已记为有辅助，不计最佳成绩。
voyage_advice_sail = 算上后续航线，{ $number } 号（{ $stop }）最划算。
voyage_advice_take = “{ $reward }”应该最省耐久。
voyage_advice_shot = { $price ->
    [0] 打 { $cell }：那里未命中也不扣耐久，命中概率{ $chance }。
   *[other] 打 { $cell }：命中概率{ $chance }，损失耐久的风险最小。
}
voyage_advice_store = 现在打哪里都没把握。使用{ $aim }：范围内约有 { $cells } 个舰格。
voyage_aim_count = 清点（{ voyage_line_name }）
voyage_tip = { $tip ->
    [harbour] 在耐久耗尽前赢下九场猎舰。没人向你开火，只有你自己未命中才会损失耐久。
    [first_shot] 先读条令，它从不骗人，再据此打最容得下敌舰的地方。命中不扣耐久。
    [ring] 数字是到最近的未中弹舰格的步数，所以环上必有舰。
    [crossing] 两环相交，交点上的一艘舰就能同时解释两者。试试交点。
    [wound] 中弹的敌舰会横向或纵向延伸，试试空间最大的一侧。
    [search] 没有距离环了。按条令打最容得下敌舰的地方，即使落空也能排除最多的格子。
    [reward] 改装在此后每场猎舰中都有效。修复只管一次，但立即见效。
    [route] 险情会让猎舰更耗耐久，但有补给作为赏金。要往前看：各站之间并非都相通。
   *[stores] 补给未命中不扣耐久，只能瞎猜时就用上一份。
}
voyage_review_title = 复盘第 { $stop } 站
voyage_review_store = 使用补给不会损失耐久：{ $aim }。
voyage_review_free = 打 { $cell } 即使未命中也不扣耐久，命中概率{ $chance }。
voyage_review_best = { $cell } 的概率{ $chance }，是最稳妥的选择之一。
voyage_review_wasted = { $cell } 不可能有舰，而 { $best_cell } 的概率{ $best }。
voyage_review_cheaper = { $cell } 的概率{ $chance }。{ $best_cell } 的概率{ $best }，且未命中的代价更小。
voyage_review_compared = { $cell } 的概率{ $chance }，而 { $best_cell } 的概率{ $best }。
voyage_review_cost = 这场猎舰损失了 { $lost } 点耐久。
voyage_review_flawless = 每一炮都是最稳妥的选择。
voyage_review_waste = 与最稳妥的打法相比，你多冒了 { $hull } 点耐久的风险。

voyage_rule_goal = 一次远航要穿越三片海域，完成九场猎舰。没人向你开火，但每次未命中都会损失 1 点耐久，耐久耗尽则远航结束。命中不扣耐久。
voyage_rule_range = 未命中时会报出距离，即沿行和列走到最近的未中弹舰格的步数。该距离的环上必有舰，环内必无舰。
voyage_rule_stops = 每一站都会显示地图、舰队、奖励和条令，敌方舰队一定遵守条令。险情会增加难度，但有补给作为赏金。
voyage_rule_rewards = 获胜后可选一项奖励：修复、长期有效的改装，或补给。每份补给只能用一次，未命中时不扣耐久，也不报距离。
voyage_rule_commands = 输入“sail N”或“take N”做选择，输入坐标开火，输入“use STORE …”使用补给。“chart”显示前方航线，“board”显示当前状况。

voyage_none_on_view = 这是远航中的操作，输入“voyage”可开始或继续远航
voyage_on_view = 这是战斗中的操作，而你正在远航；输入“new”可开始战斗，远航会保留
voyage_sail_first = 还没选下一站，输入“sail 1”可选第一个
voyage_hunt_first = 猎舰还在进行，请先击沉敌方舰队
voyage_take_first = 还没选奖励，输入“take 1”可选第一项
voyage_is_over = 这次远航已结束，输入“voyage”可再次起航
voyage_no_such_stop = { $stops ->
    [1] 前方只有一条路，请输入“sail 1”
   *[other] 没有这一站，请在 1 到 { $stops } 之间选择
}
voyage_no_such_reward = 没有这项奖励，请在 1 到 { $rewards } 之间选择
voyage_no_store = { $store ->
    [count] 你没有可用的清点，补给来自奖励和赏金
   *[other] 你没有可用的{ weapon }，补给来自奖励和赏金
}
voyage_not_a_store = { $input }不是补给，可选的有 { $stores }
voyage_nothing_to_count = { voyage_line_name }已没什么可清点的，请选还有未知水域的行或列
voyage_uncharted = 这个航线码生成不了航线，请换一个
voyage_elsewhere = 这次远航已在另一个游戏窗口中打开，请在那边继续，或关闭那个窗口
voyage_no_such_danger = 没有危险度 { $danger }，请在 1 到 { $most } 之间选择
voyage_danger_locked = 在危险度 { $below } 获胜后才能解锁危险度 { $danger }，目前最高可选 { $open }
voyage_flagship_locked = 解锁{ $flagship }需要在战役中获得 { $needs } 星，你现有 { $stars } 星
voyage_nothing_to_review = { $hunts ->
    [0] 本次远航还没有已结束的猎舰
   *[other] 那场猎舰还没结束，最多只能复盘到第 { $hunts } 站
}
voyage_mistyped_code = { $input }不是有效的航线码，其中有个字符错了，请与你收到的核对
voyage_not_a_code = { $input }既不是航线码（由 { $length } 个字母和数字组成），也不是旗舰（{ $flagships }）
