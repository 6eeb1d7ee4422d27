reason_in_log = 原因：{ $reason }

reason_hits = { $hits } 次
reason_ships_afloat = { $afloat } 艘军舰

reason_forfeit = { rival.start }违反规则，被判负。
reason_cheated = { rival.start }违反了规则，这场败局不作数。
reason_early_surrender = { $side ->
    [won] 战局尚未明朗，{ rival.start }就在 { turn_count }之后投降了。
    [lost] 你在 { turn_count }之后就放弃了，还看不出是技术还是运气。
   *[named] 战局尚未明朗，{ rival.start }就在 { turn_count }之后向 { $winner } 投降了。
}
reason_surrender = { $side ->
    [won] { rival.start }投降时还剩 { reason_ships_afloat }，你还剩 { $kept } 艘。
    [lost] 你投降时还剩 { reason_ships_afloat }，{ rival.start }还剩 { $kept } 艘。
   *[named] { rival.start }投降时还剩 { reason_ships_afloat }，{ $winner } 还剩 { $kept } 艘。
}
reason_flagship = { $side ->
    [lost] 成败全系于你的{ ship }：{ rival.start }第 { $found } 炮发现它，第 { $sunk } 炮将它击沉。
   *[won] 成败全系于{ rival.middle }的{ ship }：你第 { $found } 炮发现它，第 { $sunk } 炮将它击沉。
}
reason_held_out = 你撑到了最后：{ rival.start }打完 { turn_count }，你还剩 { reason_ships_afloat }。
reason_out_of_turns = { $mistakes ->
    [0] 你没有失误，但打完 { turn_count }，敌方还剩 { reason_ships_afloat }。
   *[other] 你失误了 { $mistakes } 次，打完 { turn_count }，敌方还剩 { reason_ships_afloat }。
}

reason_first_move = { $side ->
    [won] 先手定了胜负：{ rival.start }再命中一次就赢了。
    [lost] 你再命中一次就赢了，可惜{ rival.middle }是先手。
   *[named] { rival.start }再命中一次就赢了，但 { $winner } 是先手。
}
reason_aim = { $side ->
    [won] 你选点更好：技术 { $better } 分，{ rival.start }是 { $worse } 分。
    [lost] { rival.start }选点更好：技术 { $better } 分，你是 { $worse } 分。
   *[named] { $winner } 选点更好：技术 { $better } 分，{ rival.start }是 { $worse } 分。
}
reason_winners_luck = { $side ->
    [won] 你运气好：比预期多命中了 { reason_hits }。
    [lost] { rival.start }运气好：比预期多命中了 { reason_hits }。
   *[named] { $winner } 运气好：比预期多命中了 { reason_hits }。
}
reason_losers_luck = { $side ->
    [lost] 你运气不佳：比预期少命中了 { reason_hits }。
   *[won] { rival.start }运气不佳：比预期少命中了 { reason_hits }。
}
reason_neighbours = { $side ->
    [won] { rival.start }的军舰靠得太近：有 { $ships } 艘是你追击别的舰时顺带发现的。
    [lost] 你的军舰靠得太近：有 { $ships } 艘是{ rival.middle }追击别的舰时顺带发现的。
   *[named] { rival.start }的军舰靠得太近：有 { $ships } 艘是 { $winner } 追击别的舰时顺带发现的。
}
reason_last_ship = { $side ->
    [won] 你的{ ship }救了你：只剩它一艘时，{ rival.start }连续 { $shots } 炮都没打中。
    [lost] { rival.start }的{ ship }藏得太好：只剩它一艘时，你连续 { $shots } 炮都没打中。
   *[named] { $winner } 的{ ship }藏得太好：只剩它一艘时，{ rival.start }连续 { $shots } 炮都没打中。
}
reason_hidden = { rival.start }藏在了你通常很晚才搜的地方，你比平时少命中了 { reason_hits }。
reason_firepower = { $side ->
    [won] 你火力更猛：开了 { $more } 炮，{ rival.start }只开了 { $fewer } 炮。
    [lost] { rival.start }火力更猛：开了 { $more } 炮，你只开了 { $fewer } 炮。
   *[named] { $winner } 火力更猛：开了 { $more } 炮，{ rival.start }只开了 { $fewer } 炮。
}
reason_weapons = { $side ->
    [won] 你的武器战果更大：命中 { $more } 次，{ rival.start }是 { $fewer } 次。
    [lost] { rival.start }的武器战果更大：命中 { $more } 次，你是 { $fewer } 次。
   *[named] { $winner } 的武器战果更大：命中 { $more } 次，{ rival.start }是 { $fewer } 次。
}
reason_finds = { $side ->
    [won] 你到第 { $shot } 炮已找到全部敌舰，那时{ rival.middle }还有 { $unfound } 艘没找到。
    [lost] { rival.start }到第 { $shot } 炮已找到你的全部军舰，那时你还有 { $unfound } 艘没找到。
   *[named] { $winner } 到第 { $shot } 炮已找到全部敌舰，那时{ rival.middle }还有 { $unfound } 艘没找到。
}
reason_margin = { $side ->
    [won] 胜负没有单一原因：你先得手，{ rival.start }还差 { reason_hits }命中。
    [lost] 胜负没有单一原因：{ rival.start }先得手，你还差 { reason_hits }命中。
   *[named] 胜负没有单一原因：{ $winner } 先得手，{ rival.start }还差 { reason_hits }命中。
}

reason_gave_up = 你在 { turn_count }之后放弃，敌方还剩 { reason_ships_afloat }。
reason_moves = { $armed ->
    [yes] { $moves } 次攻击
   *[no] { $moves } 次炮击
}
reason_mistakes = 你主要吃亏在选点：{ reason_moves }中有 { $mistakes } 次欠佳。
reason_good_aim = 全靠选点好：{ reason_moves }中有 { $good } 次是上佳之选。
reason_lucky = 运气帮了忙：你比预期多命中了 { reason_hits }。
reason_unlucky = 运气不佳：你比预期少命中了 { reason_hits }。
reason_drought = { $misses ->
    [0] 你弹无虚发。
    [1] 没有单一的决定因素，你从未连续两炮落空。
   *[other] 没有单一的决定因素：你最长的一次搜索连续落空 { $misses } 炮。
}
