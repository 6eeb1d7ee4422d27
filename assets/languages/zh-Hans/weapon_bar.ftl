weapon_bar_charge = { $who ->
    [you] 你的能量：{ $charge }/{ $full }
    [enemy] 敌方能量：{ $charge }/{ $full }
   *[named] { $name } 的能量：{ $charge }/{ $full }
}
weapon_bar_charge_tip = { weapon_bar_charge }。普通炮击每落空一次，或己方每中弹一次，都可得 1 点能量。
weapon_bar_button = { weapon_title }，{ $price } 点能量。
weapon_bar_carrier = 由你的{ ship }搭载。

weapon_bar_lost = 已沉
weapon_bar_lost_tip = 你的{ ship }已沉没，无法再使用{ weapon }。
weapon_bar_needs = 还差 { $charge }
weapon_bar_needs_tip = { weapon }需要 { $price } 点能量，你现有 { $charge } 点。
