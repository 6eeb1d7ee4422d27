outcome_begins_at_one_screen = 战斗开始，双方舰队均已隐藏，{ $name } 先开火。
outcome_begins = { $you_open ->
    [yes] 与{ rival.middle }的战斗开始，你先开火。
   *[no] 与{ rival.middle }的战斗开始，敌方先开火。
}
outcome_you_lead = 你以 { $more } 比 { $fewer } 领先。
outcome_you_trail = 你以 { $fewer } 比 { $more } 落后。
outcome_leads = { $name } 以 { $more } 比 { $fewer } 领先。
outcome_level = 双方 { $wins } 比 { $wins } 战平。
outcome_sank_flagship = 你击沉了{ rival.middle }的{ ship }，其余敌舰降旗投降。
outcome_lost_flagship = 你的{ ship }被击沉，任务随之失败。
outcome_held_out = 你顶住了{ rival.middle }的进攻，坚持到了最后。
outcome_out_of_turns = 你的 { turn_count }已用完，敌人逃走了。
outcome_gave_up = 你在 { turn_count }之后放弃了。
outcome_sank_all = 你用 { turn_count }击沉了全部敌舰，用时 { $time }。
outcome_took_over = 你接手后用 { turn_count }击沉了{ rival.middle }的舰队，用时 { $time }。
outcome_one_surrendered = 交战 { $time } 后，{ $loser } 向 { $victor } 投降。
outcome_one_sank = { $victor } 用 { $shots } 炮击沉了 { $loser } 的舰队，用时 { $time }。
outcome_forfeit = 交战 { $time } 后，{ rival.start }被判负。
outcome_rival_surrendered = 交战 { $time } 后，{ rival.start }投降了。
outcome_you_sank = 你用 { $shots } 炮击沉了{ rival.middle }的舰队，用时 { $time }。
outcome_you_surrendered = 交战 { $time } 后，你向{ rival.middle }投降了。
outcome_rival_sank = { rival.start }用 { $shots } 炮击沉了你的舰队，用时 { $time }。
outcome_winner = 获胜者是 { $name }！
outcome_result = { $won ->
    [yes] 你赢了！
   *[no] 你输了。
}
outcome_seal_matches = 这与开局时的封印相符：敌舰从未移动过。
outcome_fair = 敌方舰队与开局时的封印相符：敌舰从未移动过。
outcome_seal_differs = 这与开局时的封印不符。
outcome_unfair = 敌方舰队与开局时的封印不符。
outcome_accuracy = 你的命中率为 { $now }%。
outcome_accuracy_same = 你的命中率为 { $now }%，与同规则的上一局持平。
outcome_accuracy_changed = { $is_up ->
    [yes] 你的命中率为 { $now }%，高于同规则上一局的 { $before }%。
   *[no] 你的命中率为 { $now }%，低于同规则上一局的 { $before }%。
}
