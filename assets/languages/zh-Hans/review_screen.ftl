replay_title = 复盘
replay_export = 导出
replay_about_mode = { $game }：{ $ending }。
replay_about_people = { $game }：{ $ending }。{ $first } 对 { $second }。{ $rules }。
replay_about_rival = { $game }：对战{ $name }，{ $ending }。{ $rules }。
replay_tab_summary = 总结
replay_tab_moves = 棋谱

replay_play = 播放
replay_pause = 暂停
replay_previous_shot = 上一炮
replay_next_shot = 下一炮
replay_previous_mistake = 上一个失误
replay_next_mistake = 下一个失误
replay_slider = 炮次

replay_move = { $outcome ->
    [hit] { $aim } 命中
    [sunk] { $aim } 击沉
   *[none] { $aim }
}
replay_move_tip = 第 { $number } 回合：{ replay_move }，{ $verdict }
replay_move_ungraded = 第 { $number } 回合：{ replay_move }，尚未评价

replay_exact_odds = 精确概率
replay_estimated_odds = 估算概率
replay_end = 终局：{ $ending }
replay_end_about = 双方舰队均已显示。用滑块或方向键往回翻，可查看每一炮的评价。
replay_being_graded = { $who ->
    [you] 正在评价你的这一炮……
    [enemy] 正在评价敌方的这一炮……
   *[named] 正在评价 { $name } 的这一炮……
}
replay_outcome = { $outcome ->
    [hit] { $cell }，命中
    [sunk] { $cell }，击沉
   *[miss] { $cell }，未命中
}
replay_shot = { $who ->
    [you] 你的第 { $number } 炮
    [enemy] 敌方的第 { $number } 炮
   *[named] { $name } 的第 { $number } 炮
}：{ replay_outcome }
replay_volley = { $who ->
    [you] 你的齐射
    [enemy] 敌方的齐射
   *[named] { $name } 的齐射
}，第 { $first } 到 { $last } 炮
replay_volley_shot = { replay_outcome }：{ $grade }（{ $percent }%）
replay_attack = { $who ->
    [you] 你的{ weapon }
    [enemy] 敌方的{ weapon }
   *[named] { $name } 的{ weapon }
}：{ $result }
replay_shot_legend = 金色格概率最高，数字为百分比。圆圈是这一炮，菱形是更好的选择。
replay_attack_legend = 圆圈是它的覆盖范围，菱形是更好的瞄准位置。
replay_retry = 从这里重打
replay_retry_tip = 从这一炮之前接着打，敌方换成一支与此前炮击结果相符的新舰队。不计成绩。
replay_same_fleet = 原舰队
replay_same_fleet_tip = 同样是重打，但敌方仍用本局的舰队。

replay_progress = 正在为本局评分：{ $percent }%
replay_lesson = { $times ->
    [1] { $who ->
        [named] { $name } 最吃亏的失误
       *[you] 你最吃亏的失误
    }
   *[other] { $who ->
        [named] { $name } 最吃亏的习惯
       *[you] 你最吃亏的习惯
    }
}
replay_show_me = 去看看
replay_show_me_tip = 跳到下一处同类失误。
replay_skill = 技术
replay_luck = 运气
replay_scores_about = 每炮都与教练相当，技术即为 100 分。运气是命中次数与预期之差。
replay_costliest = { $who ->
    [named] { $name } 最吃亏的几炮
   *[you] 你最吃亏的几炮
}
replay_no_mistake = 无：没有明显的失误。
replay_costly_shot = 第 { $number } 炮：概率 { $chance }%，最高 { $best }%
replay_poor_aim = 瞄准欠佳：{ $aim }
replay_wasted_charge = 浪费 { $charge } 点能量
replay_race_heading = 战况：双方命中数随回合的变化
replay_race = 战况
replay_finds = { $who ->
    [named] { $name } 的军舰：从中弹到沉没
   *[you] 你的军舰：从中弹到沉没
}
replay_undecided = 胜负未分，对局就中止了。
