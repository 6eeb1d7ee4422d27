lesson_no_mistake = 教练没有在你最近的对局中发现失误。
# Each is a verb phrase, which stands alone or after 你.
lesson_mistake = { $mistake ->
    [left-wounded] 没有追击受创的敌舰
    [beside-line] 打在了已知舰身的侧面
    [nothing-fits] 打在了放不下舰的地方
    [wrong-side] 选了把握小的追击方向
    [left-contact] 没有追查声呐回波
    [chased-wreck] 围着已沉的敌舰开火
    [left-ring] 打在了距离环之外
    [missed-crossing] 错过了距离环的交点
    [wrong-part-of-ring] 选了环上把握小的位置
    [next-to-miss] 紧挨着未命中的格子搜索
    [cramped] 在狭窄处搜索
    [on-the-edge] 过早搜索边缘
   *[unlikely] 错过了概率高得多的格子
}
lesson_cure = { $mistake ->
    [left-wounded] 命中后要紧挨着继续打，直到击沉。
    [beside-line] 连着两处命中就能看出走向：打这条线的两端。
    [nothing-fits] 向空隙开火前，先看它还放不放得下幸存的敌舰。
    [wrong-side] 命中后，先试空间最大的一侧。
    [left-contact] 回波区内必定有舰：先搜那里。
    [chased-wreck] 从最后一处命中往回数出沉舰的长度：这些命中点不必再追。
    [left-ring] 距离环上必定有舰：先在环上搜。
    [missed-crossing] 一艘舰可以同时解释两个环：试试交点。
    [wrong-part-of-ring] 环上的舰朝远离落弹点的方向延伸，试试空间最大的位置。
    [next-to-miss] 一格落空，邻格的概率也会降低。各炮之间要留出间隔。
    [cramped] 残骸旁和岸边很难放下军舰。先搜开阔水域。
    [on-the-edge] 能占到边缘格的摆法较少。先搜开阔水域。
   *[unlikely] 打幸存敌舰摆法最多的格子。
}
lesson_title = { $times ->
    [1] { lesson_mistake }，1 次
   *[other] { lesson_mistake }，{ $times } 次
}
lesson_cost = 平均每次损失 { $points } 个百分点的命中概率。
lesson_rate = { $unit ->
    [hits] 目前每命中 10 次，就有 { $rate } 次这种失误。多玩几局才能看出趋势。
   *[shots] 目前每 10 炮出现 { $rate } 次。多玩几局才能看出趋势。
}
lesson_trend = { $trend ->
    [better] 有进步
    [worse] 有退步
   *[same] 变化不大
}：{ $unit ->
    [hits] 最近 { $games } 局中每命中 10 次有 { $now } 次这种失误，之前是 { $then } 次。
   *[shots] 最近 { $games } 局中每 10 炮出现 { $now } 次，之前是 { $then } 次。
}
lesson_never_touch = 你从不让军舰相邻。
lesson_seldom_touch = 你很少让军舰相邻。
lesson_seldom_side_by_side = 除了斜角，你的军舰很少相邻。
lesson_huddle = 你爱把军舰聚在一起。
lesson_edges = 你喜欢靠边。
lesson_middle = 你总是避开边缘。
lesson_lying = { $way ->
    [horizontal] 你的军舰多是横着放。
   *[vertical] 你的军舰多是竖着放。
}
lesson_region = { $ninth ->
    [0] 你偏爱棋盘的左上方。
    [1] 你偏爱棋盘的上方。
    [2] 你偏爱棋盘的右上方。
    [3] 你偏爱棋盘的左侧。
    [4] 你偏爱棋盘的中央。
    [5] 你偏爱棋盘的右侧。
    [6] 你偏爱棋盘的左下方。
    [7] 你偏爱棋盘的下方。
   *[8] 你偏爱棋盘的右下方。
}
lesson_same_places = 你总是反复用同样的位置。
lesson_no_habit = 你的藏舰位置没有明显的习惯。
lesson_noticed = 上将早已发现：{ $habits }
lesson_hid_on_purpose = 上将把舰队藏在了你通常很晚才搜的地方。
lesson_no_games = 打完一场战斗、任务或猎舰，这里就会显示你的习惯。
lesson_costliest = 你最吃亏的习惯：{ lesson_mistake }。
lesson_how_to_drill = 输入“drill”可练习五个局面。
lesson_latest = 最近一次，你{ lesson_mistake }。
lesson_search = 你在 { $games } 局中的搜索顺序，从 0（最早）到 9（最晚）：
