advice_volley = 试试 { $cells }。
advice_volley_follows_up = 这轮齐射追击已中弹但未沉的敌舰。
advice_volley_doubts = 这轮齐射追击一处命中点，那艘舰可能还没沉。
advice_volley_searches = 这轮齐射搜索放得下军舰的地方。
advice_volley_on_rings = 这轮齐射从距离环打起，环上必定有舰。
advice_volley_searches_first = 这轮齐射先找新目标，受创的敌舰可以稍后再解决。
advice_volley_brings = 平均可命中 { $hits } 次，把握最大的一炮命中概率{ $chance }。
advice_certain = { $cell } 的命中概率为 100%：此前的炮击结果只有这一种解释。
advice_follow_up = 试试命中点 { $hit } 旁边的 { $cell }，那艘舰还没沉。
advice_doubt = 试试命中点 { $hit } 旁边的 { $cell }，那艘舰可能还没沉。
advice_contact = 试试声呐回波区内的 { $cell }。
advice_ring = 试试 { $cell }，它在 { $miss } 的距离环上。
advice_crossing = 试试 { $cell }，{ $one } 和 { $other } 的距离环在此相交。
advice_search = 没有可追击的命中点，试试 { $cell }，那里放得下军舰。
advice_search_first = 试试 { $cell }，虽然不挨着命中点，但那里放得下军舰。
advice_highest = 命中概率{ $chance }，已是最高。
advice_near_highest = 命中概率{ $chance }，接近最高。
advice_planned = 命中概率{ $chance }。别处最高{ $best }，但打这里对后面几炮更有利。
# Each chance begins with a Chinese word, so it follows 概率 with no verb and no space.
advice_chance_slight = 不到 1%
advice_chance_near_certain = 超过 99%
advice_chance = { $exact ->
    [yes] 为 { $points }%
   *[no] 约为 { $points }%
}
advice_odds_exact = 这是精确值。
advice_odds_close = 这是估算值，误差在 2 个百分点以内。
advice_odds_rough = 棋盘较拥挤，这只是粗略估算。
advice_odds_above = 以上是各格有舰的概率（%）。
advice_odds_shown = 金色格最可能有舰，数字为百分比。指向其他格子可查看其概率。

advice_practice = { $fresh ->
    [yes] 练习：{ name_of_game }，从你的第 { $shot } 炮之前开始，敌方换成一支与此前炮击结果相符的新舰队。不计成绩，输入“back”可回到你自己的对局。
   *[no] 练习：{ name_of_game }，从你的第 { $shot } 炮之前开始。不计成绩，输入“back”可回到你自己的对局。
}
advice_note = { $note ->
    [water] 水格
   *[ship] 舰格
}
advice_noted = 已把 { $cell } 记为{ advice_note }。
advice_note_erased = 已擦掉 { $cell } 的笔记。
advice_no_notes = 你还没有笔记。输入“note b4”可记一条。
advice_notes = 记为{ advice_note }的有：{ $cells }。
