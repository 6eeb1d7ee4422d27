weapons_how_charge_comes = 普通炮击每落空一次，或己方每中弹一次，都可得 1 点能量。
weapons_rule = 最多可存 { $most } 点。使用武器会结束你的回合；搭载它的军舰全部沉没后，就不能再用。
weapons_price = { weapon_title }：消耗 { $price } 点能量，由{ ship }搭载。
weapons_charge_of_two = 能量：{ $one } 有 { $first } 点，{ $two } 有 { $second } 点。
weapons_charge = 你有 { $own } 点能量，敌方有 { $enemy } 点。
weapons_ready = 你有 { $charge } 点能量，可使用：{ $weapons }。
# An aim ends in a bracket, so that it needs no space on either side.
weapons_aim_torpedo = { $way ->
    [n] 鱼雷（从 { $cell } 向上）
    [e] 鱼雷（从 { $cell } 向右）
    [s] 鱼雷（从 { $cell } 向下）
   *[w] 鱼雷（从 { $cell } 向左）
}
weapons_aim_broadside = { $way ->
    [horizontal] 舷炮（{ $cell } 横向）
   *[vertical] 舷炮（{ $cell } 纵向）
}
weapons_aim = { weapon }（{ $cell }）
weapons_reach = { $count ->
    [0] { $aim }：覆盖不到新的格子。
   *[other] { $aim }：覆盖 { $cells }。
}
weapons_contact = { $contact ->
    [yes] 有回波
   *[no] 无回波
}
weapons_hits = { $hits ->
    [0] 未命中
   *[other] 命中 { $hits } 处
}
weapons_hint = { $weapon ->
    [sonar] 使用{ $aim }：约抵得上 { $worth } 次普通炮击，发现回波的概率约为 { $chance }%。
   *[other] 使用{ $aim }：约抵得上 { $worth } 次普通炮击，命中概率约为 { $chance }%。
}
weapons_wasted = { $aim }的范围内不可能有舰。最佳选择是{ $better }。
weapons_best = { $aim }抵得上 { $worth } 次普通炮击，已是最佳选择。
weapons_compared = { $aim }抵得上 { $worth } 次普通炮击，而{ $better }抵得上 { $most } 次。
weapons_wasted_charge = 打完 { $shots } 炮时能量已满，共浪费了 { $charge } 点。用一次武器就能腾出空间。
