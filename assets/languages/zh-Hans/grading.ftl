grading_won_by = { $name } 获胜
grading_grade = { $grade ->
    [best] 最佳
    [good] 不错
    [fair] 一般
    [poor] 欠佳
   *[wasted] 浪费
}
grading_mistake = { lesson_mistake }。
grading_no_ship = { $cell } 不可能有舰，而 { $best_cell } 的概率为 { $best }%。
grading_as_good = { $cell } 的概率为 { $chance }%，不比任何一格差。
grading_own_choice = { $cell } 的概率为 { $chance }%，正是教练的选择。虽然 { $best_cell } 有 { $best }%，但这一炮更有助于找出最费时的短舰。
grading_as_likely = { $cell } 的概率为 { $chance }%，与教练兼顾短舰的选择相当。概率最高的是 { $best_cell }，为 { $best }%。
grading_fine = { $cell } 的概率为 { $chance }%，选得不错，不过 { $best_cell } 有 { $best }%。
grading_compared = { $cell } 的概率为 { $chance }%，而 { $best_cell } 有 { $best }%。
grading_enemy_layout = { $armed ->
    [yes] 换作上将，只用普通炮击，平均要 { $shots } 炮才能击沉这支敌方舰队。
   *[no] 换作上将，平均要 { $shots } 炮才能击沉这支敌方舰队。
}
grading_layout = { $who ->
    [named] { $name } 的布局
   *[you] 你的布局
}{ $verdict ->
    [harder] 比多数布局难找
    [easier] 比多数布局好找
   *[usual] 和多数布局差不多难找
}：上将{ $armed ->
    [yes] 只用普通炮击需要
   *[no] 需要
} { $shots } 炮，对付随机布局则约需 { $usual } 炮。

grading_heading = 复盘{ name_of_game }：{ $described }，{ $ending }。
grading_costliest = { $who ->
    [named] { $times ->
        [1] { $name } 最吃亏的失误：{ $title }。
       *[other] { $name } 最吃亏的习惯：{ $title }。
    }
   *[you] { $times ->
        [1] 你最吃亏的失误：{ $title }。
       *[other] 你最吃亏的习惯：{ $title }。
    }
}
grading_skill_explained = 若每一炮的命中概率都与教练的提示相当，技术就是 100 分。
grading_too_short = 炮数太少，分不清是技术还是运气。
grading_explained = 每一炮都按开火前已知的信息评价。
# A Chinese character fills two columns.
grading_columns = 炮次  格子  结果      概率    最高  评价
grading_estimates = 部分概率为估算值，误差在 2 个百分点以内。
grading_rough_estimates = 部分概率只是粗略估算。
grading_skill = { $who ->
    [you] 你的技术：{ $skill } 分（满分 100）。
    [enemy] 敌方的技术：{ $skill } 分（满分 100）。
   *[named] { $name } 的技术：{ $skill } 分（满分 100）。
}
grading_luck = { $kind ->
    [good] 运气：{ $luck }，比预期多命中约 { $hits } 次。
    [bad] 运气：{ $luck }，比预期少命中约 { $hits } 次。
   *[even] 运气：{ $luck }，命中次数与预期相当。
}
grading_costly = { $who ->
    [named] { $name } 吃亏的一炮：第 { $number } 炮。{ $why }
   *[you] 吃亏的一炮：第 { $number } 炮。{ $why }输入“retry { $number } fresh”可从那里接着打。
}
grading_poor_aim = { $who ->
    [named] { $name } 瞄准欠佳。{ $why }
   *[you] 瞄准欠佳。{ $why }
}
grading_wasted_charge = { $who ->
    [named] { $name } 浪费了能量。{ $why }
   *[you] 浪费了能量。{ $why }
}
