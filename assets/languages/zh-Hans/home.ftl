home_title = 海战棋
home_motto = 抢先一步，找出敌方舰队。
home_quick_battle = 快速对战
home_against = 对战{ rank }
home_size = { $size }
home_custom = 自定义对战
home_rematch = 再战 { $name }，{ $wins }–{ $losses }
home_player = { $name }，{ rank }
home_add_name = 起个名字

home_today = 今日
home_hunt = 猎舰
home_puzzle = 谜题
home_todays_puzzle = 今日谜题
home_new_hunt = 新
home_new_puzzle = 新
home_begun = 进行中
home_hunt_begun = 进行中，标准 { $par } 炮
home_hunt_score = { $over ->
    [0] { $under ->
        [0] 持平
       *[other] −{ $under }
    }
   *[other] +{ $over }
}

home_campaign = 战役
home_campaign_start = 从这里入门
home_puzzles_new = 全凭推理
home_friend = 好友对战
home_friend_where = 同屏或联机
home_career = 生涯
home_games_played = { $games ->
    [0] 暂无对局
   *[other] 已玩 { $games } 局
}
