objective_mission = 任务 { $number }，{ $title }
objective_untitled_mission = 任务 { $number }
objective_hunt = { $counts ->
    [yes] { $date } 的猎舰
   *[no] { $date } 的猎舰，练习
}
objective_target = { $ship ->
    [all] 全部敌舰
   *[other] 敌方{ ship }
}
objective_within = 在 { turn_count }之内击沉{ objective_target }。
objective_outlast = 撑过敌方的 { turn_count }，或击沉{ objective_target }。
objective_escort = 击沉{ objective_target }，并保住你的{ $own ->
    [aircraft_carrier] 航空母舰
    [battleship] 战列舰
    [cruiser] 巡洋舰
    [destroyer] 驱逐舰
    [submarine] 潜艇
   *[patrol_boat] 巡逻艇
}。
objective_fewest_shots = 用尽量少的炮数击沉{ objective_target }。
objective_flagship = 击沉敌方的旗舰：{ ship }。
objective_first = 抢在敌方得手之前击沉{ objective_target }。
objective_no_return_fire = 敌方不会还击。
objective_blind = 未命中只说明该格无舰。
objective_enemy_opens = 敌方先开火。
objective_one_weapon = { weapon_title }消耗 { $price } 点能量。你开局有 { $charge } 点，普通炮击每次未命中可得 1 点。
objective_enemy_armed = 敌方也有武器。
objective_all_weapons = 每艘舰都载有武器。开局时你有 { $own } 点能量，敌方有 { $enemy } 点。
objective_doctrine = 敌方条令：{ $sentence }
objective_enemy_fleet = 敌方藏有{ $enemy }。
objective_same_fleets = 双方各藏{ $ships }。
objective_fleets = 你有{ $own }。敌方有{ $enemy }。
objective_turns_left = 还剩 { turn_count }
objective_turns_to_outlast = 还需撑过 { turn_count }
objective_goal_win = 完成任务
objective_goal_turns = 在 { turn_count }之内获胜
objective_goal_afloat = 保住 { $ships } 艘军舰
objective_goal_keep = 保住你的{ ship }
objective_goal_hits = 用{ weapon }命中 { $hits } 次
objective_goal_skill = 技术达到 { $skill } 分，不用提示
objective_assisted = 有辅助
objective_no_rival = 敌方不还击
objective_rival = 对战{ rank }
objective_stars_in_all = { $stars }/{ $all } 星
objective_campaign = 战役：{ $stars }。输入“mission N”开始任务。
objective_chapter = { $chapter }：
objective_standing = { $stars ->
    [0] { $locked ->
        [yes] 未解锁
       *[no] 已解锁
    }
   *[other] { $stars } 星
}
objective_briefing = 任务 { $number } 简报：{ $title }。
objective_goals = 每项一颗星：{ $goals }。
objective_lost = 任务 { $number } 失败。
objective_try_again = 输入“rematch”可重试，敌方会换一支新舰队。
objective_goal_with_figure = { $goal }（{ $figure }）
objective_next = 下一个任务是“{ $title }”，请输入“mission { $number }”。
objective_won = 任务 { $number } 完成，获得 { $stars } 星。

objective_campaign_won = 战役胜利！
objective_see_ending = 观看结局
objective_admiral_says = 上将：“{ $words }”
objective_farewell = 我在海上四十年，从没有人冲破过我的封锁。你做到了，靠的是头脑。这片海已经没什么可教你的了。挑一艘旗舰，驶出海图的边界吧。
objective_voyage_offer = 你的下一个目标是远航：穿越三片新海域，完成九场猎舰，每次未命中都会损失耐久。
objective_voyage_command = 输入“voyage”即可起航。
