calendar_title = 每日猎舰
calendar_earlier = 往前
calendar_later = 往后

calendar_resume = 继续
calendar_resume_practice = 继续练习
calendar_start = 开始猎舰
calendar_practise = 练习
calendar_copy = 复制成绩

calendar_rules = { $rules }。标准为 { $par } 炮，即上将的平均炮数。
calendar_par = 标准 { $par } 炮
calendar_under_way = 你的首次挑战还在进行，成绩仍然有效。
calendar_about_today = 所有人寻找同一支隐藏的舰队，敌方不会还击。以首次挑战的成绩为准。
calendar_about_earlier = 往日的猎舰只算练习，不影响连续天数。

calendar_day = { $today ->
    [yes] { calendar_day_of_month }，今天
   *[no] { calendar_day_of_month }
}：{ $under_way ->
    [yes] 你的首次挑战还在进行，成绩仍然有效
   *[no] { $hunt }
}

calendar_day_of_month = { calendar_month } { $day } 日
calendar_month_of_year = { $year } 年 { calendar_month }
calendar_date = { $year } 年 { calendar_month } { $day } 日，{ calendar_weekday }
calendar_month = { $month ->
    [1] 1 月
    [2] 2 月
    [3] 3 月
    [4] 4 月
    [5] 5 月
    [6] 6 月
    [7] 7 月
    [8] 8 月
    [9] 9 月
    [10] 10 月
    [11] 11 月
   *[12] 12 月
}
calendar_weekday = { $weekday ->
    [1] 星期一
    [2] 星期二
    [3] 星期三
    [4] 星期四
    [5] 星期五
    [6] 星期六
   *[7] 星期日
}
calendar_weekday_short = { $weekday ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
}
