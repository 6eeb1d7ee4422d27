battle_afloat = 剩余 { $afloat }/{ $ships } 艘
battle_sunk_so_far = 击沉 { $sunk }/{ $ships } 艘
battle_hunted_fleet = 敌方
battle_readiness = { $ready ->
    [yes] 已就绪
   *[no] 尚未就绪
}
battle_wrong_grid = { $who ->
    [named] { $name }，这是你自己的海域。请向对方棋盘开火。
   *[you] 这些是你的军舰。请向对方棋盘开火。
}
battle_face = { rank }看起来{ $mood ->
    [pleased] 很得意
    [dismayed] 很沮丧
   *[calm] 很平静
}
battle_says = { $name }：{ $words }
battle_afloat_tight = { $afloat }/{ $ships }
battle_curtain_title = { $name }，轮到你布阵
battle_curtain_advice = { $name }，请别看屏幕。战斗中双方舰队都会隐藏，到时可以一起看。

battle_goal_so_far = { $goal }（当前：{ $figure }）
battle_to_par = { $over ->
    [0] 距标准还剩 { $left } 炮
   *[other] 比标准多 { $over } 炮
}

battle_layout_seen = { $name } 见过这个布局。请移动军舰，或按“随机”。
battle_last_layout = 这是你上次的布局。可直接开战，或按“随机”重排。
battle_keys_holding = 方向键移动，R 旋转，Enter 放下，Esc 放回。
battle_keys_ready = 按 Enter 拿起军舰，按 Tab 移到按钮。
battle_keys_placing = 方向键移动。按 Enter 拿起下一艘或光标下的军舰。
battle_touch_holding = 把它放到你的棋盘上，或先按“旋转”。
battle_touch_placing = 拖动军舰可移动，轻点可旋转。
battle_mouse_holding = 用右键、滚轮或 R 旋转。按 Esc 放回。
battle_mouse_ready_for_friend = 拖动军舰可调整位置，或按“布阵完毕”。
battle_mouse_ready = 开始战斗，或拖动军舰调整位置。右键可旋转。
battle_mouse_bare = 把军舰从船坞拖到棋盘上，或按“快速开始”。
battle_mouse_placing = 在军舰上点右键或滚动滚轮即可旋转。

battle_mouse_fire = { $who ->
    [named] 点击 { $name } 海域中的一格，或输入坐标，如 b4。
   *[enemy] 点击敌方海域中的一格，或输入坐标，如 b4。
}
battle_touch_fire = { $who ->
    [named] 在 { $name } 的海域中选一格。
   *[enemy] 在敌方海域中选一格。
}
battle_keys_fire = 用方向键瞄准，按 Enter 开火。
battle_press_again = 再点一次该格即可开火，也可改瞄别处。
battle_fire_again = 再开一炮。
battle_meter_full = 能量已满：快用武器，别浪费能量。
battle_volley_on_its_way = 你的齐射已打出。
battle_volley_marked = 已全部标好。可以开火，或再点标记将其取消。
battle_mark_volley = { $who ->
    [named] 在 { $name } 的海域标记目标：共 { $volley } 炮，还剩 { $left } 炮。
   *[enemy] 在敌方海域标记目标：共 { $volley } 炮，还剩 { $left } 炮。
}

battle_mouse_launch_short = 点击发射。
battle_mouse_launch = { $turns ->
    [yes] 点击发射。右键旋转，Esc 取消。
   *[no] 点击发射。按 Esc 取消。
}
battle_touch_launch = 轻点瞄准，再点一次发射。
battle_keys_launch = { $turns ->
    [yes] 方向键瞄准，R 旋转，Enter 发射，Esc 取消。
   *[no] 方向键瞄准，Enter 发射，Esc 取消。
}
battle_weapon_on_its_way = { $who ->
    [you] 你的{ weapon }已发动。
    [named] { $name } 的{ weapon }已发动。
   *[enemy] 敌方的{ weapon }已发动。
}
battle_rings = { $rings ->
    [1] 距离环上有舰。暗色水域是空的。
   *[other] 每个距离环上都有舰。暗色水域是空的。
}
