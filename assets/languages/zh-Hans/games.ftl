games_heading = 你的对局
games_all = 全部 { $count } 局
games_none = 你没有未完成的对局。中途切走的对局会保留在这里。

games_against = 对战{ $name }
games_lobby = { $host ->
    [yes] 你的邀请
   *[no] 邀请
}
games_network = 联机对局
games_one_screen = 同屏对战
games_turn = 第 { $number } 回合
games_in_play = 进行中
games_resume = 继续对局 { $number }，{ $title }
games_discard = 放弃对局 { $number }，{ $title }

games_turn_of = 轮到 { $name }
games_deploy = 布阵
games_your_turn = 轮到你了
games_their_turn = 轮到对方
games_away = 对方离线
games_admit = 请求加入
games_rematch = 再来一局？
games_result = { $won ->
    [yes] 你赢了
   *[no] 你输了
}
games_over = 已结束
games_arrival = 等待中
games_not_connected = 未连接

games_discard_title = 放弃这一局？
games_discard_yes = 放弃
games_cost_deployment = 战斗尚未开始，双方不计胜负。
games_cost_voyage = { $sailed ->
    [yes] 这次远航将记为在本站失败。
   *[no] 远航还没出港，不会有任何损失。
}
games_cost_puzzle = 你的标记将会丢失。若重新开始这道题，用时和提示次数仍会累计。
games_cost_battle = 它会在历史记录中记为中止，不计胜负。
games_cost_hunt = 这是当天计成绩的挑战，放弃会中断你的连续记录。
games_cost_network = { $fighting ->
    [yes] 这将算作投降，对方会收到通知。
   *[no] 你将彻底离开本局，对方会收到通知。
}

games_nothing_to_pause = 没有可搁置的对局。
games_discarded = 已放弃该对局。
games_given_up = 已放弃这场猎舰。再次挑战这一天的猎舰只算练习。
games_muted = { $muted ->
    [yes] 本局已屏蔽对方的聊天。输入“mute off”可恢复显示。
   *[no] 已恢复显示对方的聊天。
}

games_no_such_game = { $games ->
    [0] 没有 { $number } 号对局，你没有未完成的对局
   *[other] 没有 { $number } 号对局，输入“games”可列出你未完成的 { $games } 局
}
games_elsewhere = 那一局已在另一个游戏窗口中打开，或已在那边结束
games_which_friend = 有多场联机对局在等待，请用“resume”切换到你指的那一场
