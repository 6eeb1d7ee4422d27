chart_title = 战役
chart_chapter = 第 { $number } 章
chart_chapter_stars = { $stars }/{ $most } ★
chart_chapter_spoken = 第 { $number } 章，{ $title }：已得 { $stars } 星，共 { $most } 星

chart_stop = 任务 { $number }，{ $title }，{ $stars } 星
chart_stop_locked = 任务 { $number }，{ $title }，未解锁

chart_to_briefing = 简报：{ $title }
chart_mission = { $chapter } · 任务 { $number }
chart_resume = 继续
chart_win_first = 请先完成任务 { $number }
chart_set_sail = 起航
chart_own_fleet = 你的舰队
chart_enemy_fleet = 敌方舰队
chart_fleet = { $fleet }：{ $ships }
chart_map = { $size }，{ $rival }
chart_speech = { rank }：{ $words }

chart_won_spoken = { $title }{ $stars }。
chart_to_voyage = 踏上远航
chart_to_chart = 返回海图
