mode_you = 你

mode_waiting = 等待中
mode_fleet_ready = 布阵完毕
mode_deploy = 请布阵
mode_your_turn = 轮到你了
mode_rival_turn = 轮到{ $name }
mode_victory = 胜利
mode_defeat = 战败

mode_remark = “{ $words }”
mode_fires_first = { $who ->
    [you] 你先开火。
   *[other] { $name } 先开火。
}
mode_surrender = 战斗将结束，并记为落败。
mode_ended = { $won ->
    [yes] 胜利
   *[no] 战败
}
mode_hunt_ended = { $won ->
    [yes] 全歼敌舰
   *[no] 已放弃
}
mode_ended_against = { $won ->
    [yes] 击败了{ rival.end }
   *[no] 输给了{ rival.end }
}

mode_assisted = 有辅助：不计入最佳纪录。
mode_next_opponent = 挑战{ rank }

mode_shared_deploys = { $name } 布阵
mode_shared_turn = 轮到 { $name }
mode_shared_wins = { $name } 获胜
mode_shared_look_away = { $name }，请别看屏幕。
mode_shared_extra_shot = 你有优待，可以多开一炮。
mode_shared_begin = 布阵完毕
mode_shared_surrender = 现在轮到 { $name }，投降则 { $other } 获胜。
mode_shared_result = { $name } 获胜

mode_network_begin = 布阵完毕
mode_network_reconnecting = 正在重连
mode_network_no_hints = 不用提示
mode_network_unread = 聊天（{ $lines }）
mode_network_offered = 你已邀请 { $name } 再来一局。
mode_network_offers = { $name } 想再来一局。
mode_network_closed = 与 { $name } 的对局已关闭。
mode_network_away = { $name } 已离线。
mode_network_away_on_your_turn = 轮到你了。{ $name } 已离线，回来后会报出你这一步的结果。
mode_network_away_with_your_move = 你已走完这一步。{ $name } 已离线，回来后会报出结果。
mode_network_away_on_their_turn = { $name } 已离线。对局会保留，你可以先玩别的。
mode_network_deploying = { $name } 还在布阵。
mode_network_aiming = { $name } 正在瞄准。

mode_mission_again = 再试一次
mode_mission_surrender = 任务将会失败。你可以立即重试。

mode_hunt_shots = 已开 { $shots } 炮，标准 { $par } 炮
mode_hunt_note = { $counts ->
    [no] 本次只算练习。
   *[yes] { $assisted ->
        [yes] 本次计入成绩，记为有辅助。
       *[no] 本次计入成绩。使用提示或概率会记为有辅助。
    }
}
mode_hunt_surrender = { $counts ->
    [yes] 这是当天计成绩的挑战，放弃会中断你的连续记录。
   *[no] 猎舰将结束，并显示敌方舰队。
}

mode_practice_headline = 练习：{ $headline }
mode_practice_note = 练习不计成绩。
mode_practice_surrender = 练习将结束，并显示敌方舰队。
mode_practice_result = 练习不计成绩
