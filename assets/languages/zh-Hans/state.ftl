state_game_one_sided = { $rules }，敌方不还击
state_game_of_two = { $rules }，{ $one } 对 { $two }
state_game = { $rules }，对战{ rival.end }
state_sealed = 你的舰队已封存，敌方还在布阵。
state_abandoned = 战斗已中止。
state_unanswered = 正在等待你这一步的结果。
state_turn = { $who ->
    [you] 轮到你了，可开 { $shots } 炮。
    [enemy] 轮到敌方。
   *[named] 轮到 { $name }，可开 { $shots } 炮。
}
state_won = { $who ->
    [you] 战斗胜利。
    [enemy] 战斗失败。
   *[named] { $name } 赢得了战斗。
}
state_turns_left = 你还剩 { turn_count }。
state_turns_to_outlast = 你还需撑过 { turn_count }。
state_turn_to_deploy = 轮到 { $name } 布阵。
state_ready = 你的舰队已就绪，可以开战。
state_to_place = 请放置{ $ships }。
state_afloat_of_two = 幸存军舰：{ $one } 有 { $first } 艘，{ $two } 有 { $second } 艘。
state_enemy_afloat = 敌方还剩 { $enemy } 艘军舰。
state_afloat = 你还剩 { $own } 艘军舰，敌方还剩 { $enemy } 艘。
state_of_board = { $game }。{ $state }
state_legend = { $sonar ->
    [yes] # 军舰  X 命中  * 击沉  o 未命中  - 无舰  ^ 陆地  ? 回波
   *[no] # 军舰  X 命中  * 击沉  o 未命中  - 无舰  ^ 陆地
}
state_legend_ranges = { $far ->
    [yes] 1 到 9 未命中的距离  + 更远  ? 在环上
   *[no] 1 近失  ? 在环上
}
state_legend_names = 命中：{ $ships }
state_legend_name = { $initial } { ship }
state_handicap = { $name } 的优待：{ $aids }。
