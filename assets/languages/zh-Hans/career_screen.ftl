career_title = 生涯
career_tab_overview = 概览
career_tab_games = 对局
career_tab_high_scores = 最佳纪录
career_reading = 正在读取你的对局……

career_rank = 你的军衔：{ $title }。{ $way }
career_tile = { $name }：{ $figure }。{ $line }
career_tile_empty = { $name }：暂无。{ $invitation }
career_wins = { $wins } 胜
career_of_games = 共 { $games } 局
career_battles_played = { $streak ->
    [0] { career_of_games }
    [1] { career_of_games }
   *[other] { career_of_games }，{ $streak } 连胜
}
career_of_voyages = 共远航 { $voyages } 次
career_battles = 战斗
career_start_battle = 来一场战斗
career_missions = 任务
career_stars = { $stars } 星
career_missions_won = 已完成 { $won }/{ $missions }
career_start_mission = 开始战役
career_hunts = 猎舰
career_hunts_done = 完成 { $hunts } 次
career_start_hunt = 试试今日猎舰
career_one_screen = 同屏
career_start_one_screen = 和朋友同屏对战
career_network = 联机
career_start_network = 邀请朋友
career_puzzles = 谜题
career_solved = 解出 { $solved } 道
career_start_puzzle = 解一道谜题
career_voyages = 远航

career_people = 交手战绩
career_person = 对战{ $name }：{ $wins } 胜 { $losses } 负
career_by_opponent = 对各军官的胜负
career_score = { $wins }–{ $losses }
career_accuracy = 你对这些军官的命中率为 { $percent }%。
career_chart_shots = 获胜所用炮数
career_chart_shots_about = 按时间先后排列，规则：{ $rules }。
career_chart_skill = 技术
career_chart_skill_about = 你的瞄准水平，满分 100，按时间先后排列。

career_grading = 正在为你最近的对局评分……
career_coach = 教练
career_coach_waits = 打完一场战斗、任务或猎舰，教练就会指出你最吃亏的习惯。特训随时可做：在五个局面中找出最好的一炮。
career_habit = 你最吃亏的习惯
career_drill = 开始特训
career_hiding = 你的藏舰位置
career_hiding_learnt = 这是上将从 { $games } 局中学到的，棋盘为 { $size }。
career_hiding_unused = { career_source }“学习”已关闭，上将不会利用这些信息。
career_hiding_even = 一片均匀的灰色，说明你毫无破绽。
career_hiding_uneven = 你在亮色格藏舰的频率高于随机水平。
career_search = 你的搜索位置
career_search_about = 亮色格你搜得早，暗色格搜得晚。会学习的上将专往暗处藏。
career_source = 统计自 { $games } 局，棋盘为 { $size }。

career_no_games = 你打完的每场战斗、任务和猎舰都会列在这里，点一下即可复盘。
career_import = 导入对局
career_clear = 清空历史
career_clear_title = 清空历史记录？
career_clear_detail = 所有已结束的对局都将删除，连同你的统计、最佳纪录和上将学到的内容。星数、猎舰成绩和军衔会保留。此操作无法撤销。
career_clear_yes = 全部删除
career_game_count = { $games ->
    [0] 还没有已结束的对局。
   *[other] 共 { $games } 局。点击即可复盘。
}
career_row_number = #{ $number }
career_row_ending = { $ending ->
    [won] 获胜
    [lost] 落败
    [surrendered] 投降
   *[abandoned] 中止
}
career_row_rival = 对战{ $name }
career_row_hunt = 每日猎舰
career_row_shots = { $shots } 炮
career_row_accuracy = 命中 { $percent }%
career_row_assisted = { $game }，有辅助
career_row = 复盘对局 { $columns }

career_best_none = 不用提示和概率战胜电脑，你的最佳胜局就会列在这里。
career_best_about = 你在每套规则下对每位对手的最佳胜局。用过提示或概率的对局不计入。
career_best_heading = { $rules }，对战{ rank }
career_best = { $measure ->
    [time] 用时最短
    [accuracy] 命中率最高
   *[shots] 炮数最少
}

career_figure_solved = 已解出
career_figure_unaided = 未用提示
career_figure_streak = 连续天数
career_figure_sailed = 出航
career_figure_won = 获胜

career_tab_voyages = 远航
career_no_voyages = 每艘旗舰在各危险度下的最佳远航会列在这里。
career_start_voyage = 起航
career_resume_voyage = 继续航行
career_best_voyages = 最佳远航
career_latest_voyages = 最近的远航
career_voyage_best = { $won ->
    [yes] 获胜
   *[no] 第 { $stop } 站
}
