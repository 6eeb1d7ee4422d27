result_unit = { $assisted ->
    [yes] { result_turns }（有辅助）
   *[no] { result_turns }
}
result_turns = { $turn ->
    [turn] 回合数
   *[shot] 炮数
}
result_against_par = { $by ->
    [0] { $unit }：与标准持平
   *[other] { $under ->
        [yes] { $unit }：比标准少 { $by }
       *[no] { $unit }：比标准多 { $by }
    }
}
result_par = { $with_weapons ->
    [yes] 标准为 { $par }，即上将不用武器的平均值
   *[no] 标准为 { $par }，即上将打这局的平均值
}
result_par_coming = 正在计算标准，即上将的平均值……
result_sunk = 你击沉了 { $sunk }/{ $ships } 艘
result_skill = 技术，满分 100
result_skill_of = { $name } 的技术
result_skill_means = 每炮都与教练相当即为满分
result_luck = { $luck ->
    [good] 运气好
    [bad] 运气差
    [even] 运气平平
   *[unknown] 运气
}
result_luck_means = { $luck ->
    [good] 命中次数多于预期
    [bad] 命中次数少于预期
   *[even] 命中次数与预期相当
}
result_grading = 教练正在逐炮评分……
result_figure_spoken = { $figure }。{ $title }
result_squares = 你的每一炮依次排列：蓝色为未命中，黄色为命中，红色为击沉。
result_no_mistakes = 没有失误
result_no_poor_shot = 教练没发现欠佳的炮击。

result_finds = 从首次命中到击沉
result_fire = { $who ->
    [you] 你的炮击
    [named] { $name } 的炮击
   *[enemy] 敌方炮击
}
result_tally = { $shots } 炮 { $hits } 中
result_sunk_on = 第 { $found } 炮发现，第 { $sunk } 炮击沉
result_untouched = 未被发现
result_afloat = 第 { $found } 炮发现，中弹 { $hits } 处，未沉
result_ship_spoken = { $who ->
    [you] 你的{ ship }
    [named] { $name } 的{ ship }
   *[enemy] 敌方{ ship }
}，位于 { $cell }，{ $way ->
    [vertical] 纵向
   *[horizontal] 横向
}：{ $fate }
